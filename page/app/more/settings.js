// The current player's settings.
/** @import { Visit } from "../../platform/router.js" */
import { playSounds, vibrate } from "../../board/flair/feedback.js";
import { Refusal } from "../../core/refusal.js";
import { lookPicker } from "../../features/rewards/feature.js";
import { SITE } from "../../platform/site.js";
import { fetchMessages, wantedLanguage } from "../../platform/text/language.js";
import { t } from "../../platform/text/translate.js";
import { h } from "../../platform/ui/dom.js";
import { radios, toggle } from "../../platform/ui/forms.js";
import { reporting, section, showPage, statusLine } from "../../platform/ui/page.js";
import { playerSwitch } from "../../profile/players/choosing.js";
import { changeSettings, settings } from "../../profile/players/settings.js";
import { screenPlayer } from "../../profile/players/switching.js";
import { applySettings } from "../../profile/theme.js";

/** @param {"large" | "contrast" | "sound" | "vibration" | "shortcuts" | "asksBeforeHint"} name @param {string} label */
function onOrOff(name, label) {
  return toggle(label, settings()[name], (on) => {
    changeSettings({ [name]: on });
    applySettings();
    if (name === "sound") playSounds([["clear", 2]], settings());
    if (name === "vibration") vibrate(2, 0, settings());
  });
}

/** @param {"theme" | "traySide" | "tap"} name @param {string} legend @param {Record<string, string>} options */
function oneOf(name, legend, options) {
  return radios(legend, options, settings()[name], (value) => {
    changeSettings({ [name]: value });
    applySettings();
  });
}

/** Each language is listed in its own name. @param {Visit} visit */
function languageSection({ reload, memory, remember }) {
  const status = statusLine();
  const onchange = () =>
    reporting(status, async () => {
      const code = wantedLanguage(select.value);
      await Promise.all([fetchMessages(code, "first"), fetchMessages(code, "later")]).catch(() => {
        select.value = settings().language;
        throw new Refusal(() => t("That language could not be loaded. It needs a connection the first time."));
      });
      changeSettings({ language: select.value });
      remember({ choseLanguage: true });
      reload();
    });
  const options = Object.keys(SITE.languages).map((code) =>
    h("option", { value: code, lang: code, selected: code === settings().language }, ownName(code)),
  );
  const automatic = h("option", { value: "" }, t("As in the browser"));
  /** @type {HTMLSelectElement} */
  const select = h("select", { "aria-label": t("Language"), onchange }, automatic, ...options);
  if (memory.choseLanguage) queueMicrotask(() => select.focus());
  remember({ choseLanguage: false });
  const isTranslated = document.documentElement.lang !== "en";
  const origin = isTranslated && h("p", { class: "muted" }, t("This translation was made by an AI model."));
  return section(t("Language"), select, status, origin);
}

/** @param {string} code */
function ownName(code) {
  const name = String(new Intl.DisplayNames(code, { type: "language", languageDisplay: "standard" }).of(code));
  return name[0].toLocaleUpperCase(code) + name.slice(1);
}

/** @param {Visit} visit */
export function showSettings(visit) {
  const player = screenPlayer(visit);
  const taps = { default: t("Depends on the game"), once: t("Places at once"), twice: t("Asks for a second") };
  showPage(
    visit.root,
    t("Settings"),
    "#/more",
    playerSwitch(visit),
    section(
      t("Look"),
      lookPicker(player),
      oneOf("theme", t("Theme"), { system: t("System"), light: t("Light"), dark: t("Dark") }),
      onOrOff("large", t("Large board and text")),
      onOrOff("contrast", t("High contrast")),
    ),
    languageSection(visit),
    section(
      t("Feedback"),
      onOrOff("sound", t("Sound")),
      "vibrate" in navigator && onOrOff("vibration", t("Vibration")),
    ),
    section(
      t("Controls"),
      oneOf("tap", t("A tap on the board"), taps),
      h(
        "div",
        { class: "if-wide" },
        oneOf("traySide", t("Tray side on a wide screen"), { left: t("Left"), right: t("Right") }),
      ),
      h("div", { class: "if-keys" }, onOrOff("shortcuts", t("Letter and number keys"))),
      onOrOff("asksBeforeHint", t("Ask before the first hint")),
    ),
  );
}
