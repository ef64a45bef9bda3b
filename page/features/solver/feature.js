// The solver: the moves for a position that is drawn, typed or read from a screenshot.
/** @import { Feature } from "../../profile/features.js" */
import { showSolver } from "./screen.js";

/** @type {Feature} */
export default {
  routes: { solver: showSolver },
};
