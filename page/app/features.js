// The features. One line here gives the page all that a feature's folder declares.

export { default as coach } from "../features/coach/feature.js";
export { default as daily } from "../features/daily/feature.js";
export { default as family } from "../features/family/feature.js";
export { default as free } from "../features/free/feature.js";
export { default as journey } from "../features/journey/feature.js";
export { default as puzzles } from "../features/puzzles/feature.js";
export { default as rewards } from "../features/rewards/feature.js";
export { default as solver } from "../features/solver/feature.js";
