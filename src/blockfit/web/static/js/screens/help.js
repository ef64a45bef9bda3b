/** @import { Visit } from "../main.js" */
import { SITE } from "../site.js";
import { rendered, showDeadEnd, showPage } from "../ui/page.js";

/** @param {Visit} visit */
export async function show({ root, path, from }) {
  const topic = path[1] ?? "index";
  const response = /^[a-z]+$/.test(topic) ? await fetch(`${SITE.assets}help/${topic}.html`) : null;
  if (!response?.ok) return showDeadEnd(root, "Help", "There is no such page.", "Help", "#/help");
  const article = rendered(await response.text(), "prose");
  const heading = article.querySelector("h1");
  heading?.remove();
  showPage(root, heading?.textContent ?? "Help", path[1] ? "#/help" : from, article);
}
