// A given board and trays. Nothing of it is saved or counted.
import { t } from "../text/translate.js";

/** @type {import("./mode.js").Mode} */
export const PRACTICE = { name: "custom", title: () => t("Practice"), aim: () => ({ job: "scorer" }) };
