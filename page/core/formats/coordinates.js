// Pieces that are written as lists of their squares, and how those are told from matrices. It mirrors Python's reader.
/** @import { Line } from "./squares.js" */
import { demand } from "../refusal.js";

const PAIR = /^[\s,]*[([{]*([([])\s*(-?\d)\s*,\s*(-?\d)\s*[)\]][\s,)\]}]*$/;

/** Every whole number from the least of the values to the greatest. @param {number[]} values */
function span(values) {
  const least = Math.min(...values);
  return Array.from({ length: Math.max(...values) - least + 1 }, (_, index) => least + index);
}

/** A piece's rows of marks. Rows that are each a row and a column become the picture of those squares. @param {Line[]} rows */
export function drawnOut(rows) {
  const pairs = rows.map(({ text }) => PAIR.exec(text) ?? []);
  if (!pairs.length || !pairs.every((pair) => pair.length)) return rows;
  const { number } = rows[0];
  const [downs, acrosses] = [2, 3].map((group) => pairs.map((pair) => Number(pair[group])));
  const squares = downs.map((down, index) => `${down},${acrosses[index]}`);
  if ([...downs, ...acrosses].every((value) => value === 0 || value === 1) && squares.join() !== "0,0") {
    const couldBeList = new Set(squares).size === squares.length && downs.includes(0) && acrosses.includes(0);
    const isUsualMatrix = !squares.includes("0,0") && (squares.length === 2 || squares[1] === "1,1");
    const inTuples = pairs[0][1] === "(";
    if (!inTuples && (isUsualMatrix || !couldBeList)) return rows;
    demand(inTuples && couldBeList, "list-or-picture", {
      line: number,
    });
  }
  const markAt = (/** @type {number} */ row, /** @type {number} */ column) =>
    squares.includes(`${row},${column}`) ? "#" : ".";
  const columns = span(acrosses);
  return span(downs).map((row) => ({ number, text: columns.map((column) => markAt(row, column)).join("") }));
}
