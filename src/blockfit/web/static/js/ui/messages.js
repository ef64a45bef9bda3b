// Ways to tell or ask the player something.
/** @import { Child } from "./dom.js" */
import { button, h, iconButton } from "./dom.js";

/** Says something to a screen reader. @param {string} text */
export function announce(text) {
  // A new node each time, so that the same words are spoken again.
  document.getElementById("announcer")?.replaceChildren(h("p", {}, text));
}

/** Shows a line above the screen until it is dismissed. @param {string} text */
export function notify(text) {
  const notices = document.getElementById("notices");
  if (!notices || notices.textContent.includes(text)) return;
  const dismiss = () => {
    notice.remove();
    document.querySelector("h1")?.focus();
  };
  const notice = h("div", { class: "notice" }, h("p", {}, text), iconButton("close", "Dismiss", dismiss));
  notices.append(notice);
}

/** Opens a modal dialog, which is removed when it closes. @param {string} title @param {...Child} content */
export function openDialog(title, ...content) {
  const close = iconButton("close", "Close", () => dialog.close());
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("div", { class: "heading" }, h("h2", {}, title), close),
    ...content,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks for one of several answers. The first has the focus.
 * @param {string} title @param {string} text @param {string[]} answers
 * @returns {Promise<number>} the answer's index, or -1 if the dialog was closed
 */
export function choose(title, text, answers, firstStyle = "primary") {
  return new Promise((resolve) => {
    const buttons = answers.map((answer, index) => {
      const accept = () => {
        dialog.close();
        resolve(index);
      };
      return button(answer, accept, index ? "" : firstStyle);
    });
    const dialog = openDialog(title, h("p", {}, text), h("div", { class: "stack" }, ...buttons));
    dialog.addEventListener("close", () => resolve(-1));
    buttons[0].focus();
  });
}

/** @param {string} title @param {string} text @param {string} yes */
export async function confirmed(title, text, yes, no = "Cancel") {
  return (await choose(title, text, [no, yes])) === 1;
}
