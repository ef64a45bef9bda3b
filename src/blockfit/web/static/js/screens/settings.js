/** @import { Visit } from "../main.js" */
import { giveFeedback } from "../play/feedback.js";
import { changeSettings, settings } from "../storage/settings.js";
import { h } from "../ui/dom.js";
import { radios, section, showPage } from "../ui/page.js";

/** @param {"contrast" | "sound" | "vibration" | "shortcuts"} name @param {string} label */
function toggle(name, label) {
  const onchange = () => {
    changeSettings({ [name]: input.checked });
    if (input.checked && (name === "sound" || name === "vibration")) giveFeedback(2);
  };
  const input = h("input", { type: "checkbox", checked: settings()[name], onchange });
  return h("label", { class: "toggle" }, label, input);
}

/** @param {"theme" | "traySide" | "tap"} name @param {string} legend @param {Record<string, string>} options */
function oneOf(name, legend, options) {
  return radios(legend, options, settings()[name], (value) => changeSettings({ [name]: value }));
}

/** @param {Visit} visit */
export function show({ root, from }) {
  showPage(
    root,
    "Settings",
    from,
    section(
      "Look",
      oneOf("theme", "Theme", { system: "System", light: "Light", dark: "Dark" }),
      toggle("contrast", "High contrast"),
    ),
    section("Feedback", toggle("sound", "Sound"), "vibrate" in navigator && toggle("vibration", "Vibration")),
    section(
      "Controls",
      oneOf("tap", "A tap on the board", { default: "Game's own", once: "Places at once", twice: "Asks for a second" }),
      oneOf("traySide", "Tray side on a wide screen", { left: "Left", right: "Right" }),
      toggle("shortcuts", "Letter and number keys"),
    ),
  );
}
