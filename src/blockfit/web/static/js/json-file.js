// Reads a JSON file as people really save it.
import { demand, Refusal } from "./refusal.js";
import { t } from "./text/translate.js";

const MAX_DEPTH = 16;

/** @param {Uint8Array} bytes */
function decodeText(bytes) {
  const little = (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] !== 0 && bytes[1] === 0);
  const big = (bytes[0] === 0xfe && bytes[1] === 0xff) || bytes[0] === 0;
  if (little || big) return new TextDecoder(little ? "utf-16le" : "utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Before parsing, because the parser's time and memory grow with depth. @param {string} text */
function checkNesting(text) {
  let depth = 0;
  let quoted = false;
  for (let index = 0; index < text.length; index++) {
    const mark = text[index];
    if (quoted && mark === "\\") index++;
    else if (mark === '"') quoted = !quoted;
    else if (!quoted && (mark === "]" || mark === "}")) depth--;
    else if (!quoted && (mark === "[" || mark === "{") && ++depth > MAX_DEPTH) {
      throw new Refusal(t("It is nested deeper than the limit of {limit} levels.", { limit: MAX_DEPTH }));
    }
  }
}

/** @param {Blob} file @param {number} maxBytes @returns {Promise<Record<string, any>>} with its names in lower case */
export async function readJsonFile(file, maxBytes) {
  demand(file.size <= maxBytes, () => t("It is larger than the limit of {limit} MB.", { limit: maxBytes / 1e6 }));
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  const start = text.search(/^[^\S\r\n]*\{/m);
  demand(start >= 0, () => (text.trim() ? t("It is not a Block Fit file.") : t("It is empty.")));
  // Text copied from a chat ends with a Markdown fence.
  const json = text.slice(start).trim().replace(/```$/, "");
  checkNesting(json);
  try {
    return Object.fromEntries(Object.entries(JSON.parse(json)).map(([name, value]) => [name.toLowerCase(), value]));
  } catch {
    throw new Refusal(t("It is damaged or cut short."));
  }
}
