// A piece that moves in play. Its canvas has room for any piece, since resizing one costs more than painting it.
import { pieceOf } from "../../core/board.js";
import { h } from "../../platform/ui/dom.js";
import { penOf, REPAINT, sprite } from "./tiles.js";

export const LONGEST_PIECE = 5;

export class PaintedPiece {
  #canvas = h("canvas", { [`on${REPAINT}`]: () => this.paint() });
  /** Paints it again, at a share of its size if it is growing. @type {(scale?: number) => void} */
  paint = () => {};
  #shown = "";
  /** It has the piece's own size. */
  element = h("span", { class: "piece painted" }, this.#canvas);

  /**
   * @param {string} text @param {number} unit a square's side in CSS pixels
   * @param {string[]} sprites of each tile, from the lowest @param {number} share of its square that a tile takes
   */
  show(text, unit, sprites, share = 1) {
    const shown = [text, unit, sprites].join();
    if (shown === this.#shown || !(unit > 0)) return;
    this.#shown = shown;
    const { squares, width, height } = pieceOf(text);
    const canvas = this.#canvas;
    canvas.style.width = `${LONGEST_PIECE * unit}px`;
    Object.assign(this.element.style, { width: `${width * unit}px`, height: `${height * unit}px` });
    this.paint = (scale = 1) => {
      const pitch = Math.round(unit * devicePixelRatio);
      const [room, side] = [LONGEST_PIECE * pitch, Math.round(pitch * share)];
      const margin = (pitch - side) >> 1;
      if (canvas.width !== room || canvas.height !== room) canvas.width = canvas.height = room;
      const pen = penOf(canvas);
      pen.resetTransform();
      pen.clearRect(0, 0, room, room);
      pen.setTransform(scale, 0, 0, scale, ((1 - scale) * width * pitch) / 2, ((1 - scale) * height * pitch) / 2);
      for (const [row, col] of squares) {
        for (const name of sprites) pen.drawImage(sprite(name, side), col * pitch + margin, row * pitch + margin);
      }
    };
    this.paint();
  }
}
