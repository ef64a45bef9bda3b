// Ways to tell the player something without stopping them.
import { t } from "../text/translate.js";
import { h, iconButton } from "./dom.js";

/** Says something to a screen reader. @param {string} text */
export function announce(text) {
  // A new node each time, so that the same words are spoken again.
  document.getElementById("announcer")?.replaceChildren(h("p", {}, text));
}

/** Shows a line above the screen until it is dismissed. @param {string} text @param {AbortSignal} [until] or until then */
export function notify(text, until) {
  const notices = document.getElementById("notices");
  if (!notices || notices.textContent.includes(text)) return;
  const dismiss = () => {
    notice.remove();
    document.querySelector("h1")?.focus();
  };
  const notice = h("div", { class: "notice" }, h("p", {}, text), iconButton("close", t("Dismiss"), dismiss));
  notices.append(notice);
  until?.addEventListener("abort", () => notice.remove());
}
