// The help, which Python renders.
/** @import { Visit } from "../router.js" */
import { SITE } from "../site.js";
import { t } from "../text/translate.js";
import { h } from "../ui/dom.js";
import { showDeadEnd, showPage } from "../ui/page.js";

/** @param {Visit} visit */
export async function showHelp({ root, path, signal }) {
  const topic = path[1] ?? "index";
  const address = `${SITE.assets}${document.documentElement.lang}/help/${topic}.html`;
  const response = /^[a-z]+$/.test(topic) ? await fetch(address) : null;
  const markup = response?.ok && (await response.text());
  if (signal.aborted) return;
  if (!markup) return showDeadEnd(root, t("Help"), t("There is no such page."), t("Help"), "#/help");
  const article = h("div", { class: "prose" });
  article.innerHTML = markup;
  const heading = article.querySelector("h1");
  heading?.remove();
  showPage(root, heading?.textContent ?? t("Help"), path[1] ? "#/help" : "#/", article);
}
