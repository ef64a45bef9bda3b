// The current player's settings.
/** @import { Visit } from "../router.js" */
import { giveFeedback } from "../play/feedback.js";
import { playerSwitch, screenPlayer } from "../players/choosing.js";
import { changeSettings, settings } from "../storage/kinds/settings.js";
import { t } from "../text/translate.js";
import { radios, toggle } from "../ui/forms.js";
import { section, showPage } from "../ui/page.js";
import { applySettings } from "../ui/theme.js";

/** @param {"contrast" | "sound" | "vibration" | "shortcuts" | "asksBeforeHint"} name @param {string} label */
function onOrOff(name, label) {
  return toggle(label, settings()[name], (on) => {
    changeSettings({ [name]: on });
    applySettings();
    if (on && (name === "sound" || name === "vibration")) giveFeedback(2);
  });
}

/** @param {"theme" | "traySide" | "tap"} name @param {string} legend @param {Record<string, string>} options */
function oneOf(name, legend, options) {
  return radios(legend, options, settings()[name], (value) => {
    changeSettings({ [name]: value });
    applySettings();
  });
}

/** @param {Visit} visit */
export function showSettings(visit) {
  screenPlayer(visit);
  const taps = { default: t("Depends on the game"), once: t("Places at once"), twice: t("Asks for a second") };
  showPage(
    visit.root,
    t("Settings"),
    "#/more",
    playerSwitch(visit),
    section(
      t("Look"),
      oneOf("theme", t("Theme"), { system: t("System"), light: t("Light"), dark: t("Dark") }),
      onOrOff("contrast", t("High contrast")),
    ),
    section(
      t("Feedback"),
      onOrOff("sound", t("Sound")),
      "vibrate" in navigator && onOrOff("vibration", t("Vibration")),
    ),
    section(
      t("Controls"),
      oneOf("tap", t("A tap on the board"), taps),
      oneOf("traySide", t("Tray side on a wide screen"), { left: t("Left"), right: t("Right") }),
      onOrOff("shortcuts", t("Letter and number keys")),
      onOrOff("asksBeforeHint", t("Ask before the first hint")),
    ),
  );
}
