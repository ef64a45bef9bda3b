// People's names, and the random ids by which devices know each other's players.

export const MAX_NAME = 40;
export const SENDER = /^[A-Za-z0-9]{6,16}$/;

/** One line of at most `MAX_NAME` characters, which cannot turn the text around it. @param {string} name */
export function tidyName(name) {
  const line = name
    .replace(/[\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .normalize();
  return /[^\s\p{Cf}]/u.test(line) ? [...line.trim()].slice(0, MAX_NAME).join("").trim() : "";
}
