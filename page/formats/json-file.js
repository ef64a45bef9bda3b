// Reads a JSON file as people really save it.
import { demand, Refusal } from "../refusal.js";
import { t } from "../text/translate.js";

const MAX_DEPTH = 16;

/** UTF-8, unless a byte-order mark says otherwise. @param {Blob} file @returns {Promise<string>} */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Refusal(t("It could not be read.")));
    reader.readAsText(file);
  });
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

/** The object in the text, with its names in lower case. A title above is skipped. @param {string} text @returns {Record<string, any>} */
export function parseJsonObject(text) {
  const start = text.search(/^[^\S\r\n]*\{/m);
  demand(start >= 0, () => (text.trim() ? t("It is not a Block Fit file.") : t("It is empty.")));
  // A picture has a brace at the start of a line now and then, but no name after it.
  demand(/^\s*\{\s*(["“'}]|$)/.test(text.slice(start, start + 200)), () => t("It is not a Block Fit file."));
  // Text copied from a chat ends with a Markdown fence.
  const json = text.slice(start).trim().replace(/```$/, "");
  checkNesting(json);
  try {
    return Object.fromEntries(Object.entries(JSON.parse(json)).map(([name, value]) => [name.toLowerCase(), value]));
  } catch {
    throw new Refusal(t("It is damaged or cut short."));
  }
}

/** @param {Blob} file @param {number} maxBytes */
export async function readJsonFile(file, maxBytes) {
  demand(file.size <= maxBytes, () => t("It is larger than the limit of {limit} MB.", { limit: maxBytes / 1e6 }));
  // JSON never holds a NUL, but UTF-16 without a mark has one beside every letter.
  const text = (await textOf(file)).replaceAll("\0", "");
  demand(!/[^\P{Cc}\s]/u.test(text.slice(0, 200)), () => t("It is not a Block Fit file."));
  return parseJsonObject(text);
}
