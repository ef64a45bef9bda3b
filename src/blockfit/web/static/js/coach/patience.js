import { statusOf } from "../api.js";
import { causeOf } from "../ui/words.js";

const RETRY_MS = 1500;
const MOST_RETRIES = 60;

/** @param {unknown} error */
export function coachTrouble(error) {
  if (statusOf(error) === 0) return "The coach is out of reach";
  return causeOf(error)
    .split(";")[0]
    .replace(/^./, (first) => first.toUpperCase());
}

/**
 * Asks again while the coach is warming up or busy, saying which.
 * @template T @param {() => Promise<T>} ask @param {(text: string) => void} tell @param {() => boolean} wanted
 * @returns {Promise<T>}
 */
export async function patiently(ask, tell, wanted) {
  for (let retries = 0; ; retries++) {
    try {
      return await ask();
    } catch (error) {
      if (statusOf(error) !== 503 || retries === MOST_RETRIES || !wanted()) throw error;
      tell(`${coachTrouble(error)}…`);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      if (!wanted()) throw error;
    }
  }
}
