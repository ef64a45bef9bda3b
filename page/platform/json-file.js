// Reads a JSON file as people really save it.
import { parseJsonObject } from "../core/formats/json.js";
import { demand, Refusal } from "../core/refusal.js";
import { t } from "./text/translate.js";

/** UTF-8, unless a byte-order mark says otherwise. @param {Blob} file @returns {Promise<string>} */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Refusal(() => t("It could not be read.")));
    reader.readAsText(file);
  });
}

/** @param {Blob} file @param {number} maxBytes */
export async function readJsonFile(file, maxBytes) {
  demand(file.size <= maxBytes, () => t("It is larger than the limit of {limit} MB.", { limit: maxBytes / 1e6 }));
  // JSON never holds a NUL, but UTF-16 without a mark has one beside every letter.
  const text = (await textOf(file)).replaceAll("\0", "");
  demand(!/[^\P{Cc}\s]/u.test(text.slice(0, 200)), "foreign-file");
  return parseJsonObject(text);
}
