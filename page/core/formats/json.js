// Reads JSON as people really save and copy it.
import { demand, Refusal } from "../refusal.js";

const MAX_DEPTH = 16;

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
      throw new Refusal("too-deep", { limit: MAX_DEPTH });
    }
  }
}

/** The object in the text, with its names in lower case. A title above is skipped. @param {string} text @returns {Record<string, any>} */
export function parseJsonObject(text) {
  const start = text.search(/^[^\S\r\n]*\{/m);
  demand(start >= 0, text.trim() ? "foreign-file" : "empty");
  // A picture has a brace at the start of a line now and then, but no name after it.
  demand(/^\s*\{\s*(["“'}]|$)/.test(text.slice(start, start + 200)), "foreign-file");
  // Text copied from a chat ends with a Markdown fence.
  const json = text.slice(start).trim().replace(/```$/, "");
  checkNesting(json);
  try {
    return Object.fromEntries(Object.entries(JSON.parse(json)).map(([name, value]) => [name.toLowerCase(), value]));
  } catch {
    throw new Refusal("bad-json");
  }
}

/** The same JSON, with its other characters escaped. @param {string} json */
export function inAscii(json) {
  return json.replace(/[^ -~]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
