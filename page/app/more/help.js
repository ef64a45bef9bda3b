// The help, which Python renders.
/** @import { Visit } from "../../platform/router.js" */
import { SITE } from "../../platform/site.js";
import { t } from "../../platform/text/translate.js";
import { h } from "../../platform/ui/dom.js";
import { showDeadEnd, showPage } from "../../platform/ui/page.js";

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
  // After the router has scrolled to the top.
  const named = [...article.querySelectorAll("h2")].find(({ dataset }) => path[2] && dataset.topic === path[2]);
  if (named) requestAnimationFrame(() => named.scrollIntoView());
}
