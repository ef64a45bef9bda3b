// A picture's file as upright pixels, few enough to read quickly. `pictures/decoding.py` does the same in Python.
import { demand, Refusal } from "../../core/refusal.js";
import { t } from "../../platform/text/translate.js";

export const PICTURE_TYPES = "image/png,image/jpeg,image/webp";
const MOST_MEGABYTES = 50;
const MOST_MEGAPIXELS = 40;
const [WORKING_PIXELS, PHONE_PIXELS, PHONE_SHAPE] = [800_000, 450_000, 1.7];

/** @param {Blob} file @param {number} start */
async function bytesAt(file, start) {
  return new DataView(await file.slice(start, start + 32).arrayBuffer());
}

/** @param {Blob} file */
async function jpegSize(file) {
  for (let start = 2, segments = 0; segments < 2000; segments++) {
    const segment = await bytesAt(file, start);
    const marker = segment.getUint8(1);
    const startsFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (startsFrame) return [segment.getUint16(7), segment.getUint16(5)];
    start += marker === 0xff ? 1 : 2 + segment.getUint16(2);
  }
  throw new RangeError("no frame");
}

/** @param {DataView} head @param {string} kind */
function webpSize(head, kind) {
  const bits = (/** @type {number} */ at, /** @type {number} */ count, skipped = 0) =>
    (head.getUint32(at, true) >>> skipped) & (2 ** count - 1);
  if (kind === "X") return [bits(24, 24) + 1, bits(27, 24) + 1];
  return kind === "L" ? [bits(21, 14) + 1, bits(21, 14, 14) + 1] : [bits(26, 14), bits(28, 14)];
}

/** The width and height in the file's header: a browser tells the size only once it has spent the memory. @param {Blob} file */
async function storedSize(file) {
  const head = await bytesAt(file, 0);
  const text = String.fromCharCode(...new Uint8Array(head.buffer));
  if (text.startsWith("\x89PNG")) return [head.getUint32(16), head.getUint32(20)];
  if (text.startsWith("\xff\xd8\xff")) return jpegSize(file);
  if (text.startsWith("RIFF") && text.startsWith("WEBPVP8", 8)) return webpSize(head, text[15]);
  demand(!text.startsWith("ftyp", 4), () =>
    t("That is a HEIC or AVIF picture. Take a screenshot of it, and choose that."),
  );
  throw new Refusal(() => t("That is not a PNG, JPEG or WebP picture."));
}

/** @param {number} width @param {number} height */
function workingSize(width, height) {
  const most = height > PHONE_SHAPE * width ? PHONE_PIXELS : WORKING_PIXELS;
  const scale = Math.min(1, Math.sqrt(most / (width * height)));
  return [width, height].map((side) => Math.max(1, Math.round(side * scale)));
}

/** Scaling while decoding halves the memory, and is done off the page's thread. @param {Blob} file @param {number} width @param {number} height */
function bitmapOf(file, width, height) {
  const [resizeWidth] = workingSize(width, height);
  return createImageBitmap(file, { colorSpaceConversion: "none", resizeWidth, resizeQuality: "medium" });
}

/** @param {Blob} file */
async function decoded(file) {
  demand(file.size <= MOST_MEGABYTES * 1e6, () =>
    t("That picture is larger than {limit} MB.", { limit: MOST_MEGABYTES }),
  );
  try {
    const [width, height] = await storedSize(file);
    demand(width * height <= MOST_MEGAPIXELS * 1e6, () =>
      t("That picture has more than {limit} megapixels.", { limit: MOST_MEGAPIXELS }),
    );
    const bitmap = await bitmapOf(file, width, height);
    if (bitmap.width > bitmap.height === width > height) return bitmap;
    // A rotation tag has swapped its sides, so it was scaled by the wrong one.
    bitmap.close();
    return await bitmapOf(file, height, width);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(() => t("That picture is damaged."));
  }
}

/** What was transparent is white. @param {Blob} file @returns {Promise<CanvasRenderingContext2D>} */
export async function workingPicture(file) {
  const bitmap = await decoded(file);
  // Some browsers do not scale as they decode.
  const [width, height] = workingSize(bitmap.width, bitmap.height);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "medium";
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return pen;
}
