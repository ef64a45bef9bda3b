// The icons that the first screens do without, drawn like those in the page's sprite.
import { fill, icon, iconButton } from "./dom.js";

/** On a square of 24 by 24. @type {Record<string, string>} */
const PATHS = {
  again: "M5 4v5h5M5.5 9A7.5 7.5 0 1 1 5 14",
  bolt: "M13 3 5 14h6l-1 7 9-11h-6z",
  box: "M3 5h18v4H3zm2 4v11h14V9m-9 4h4",
  calendar: "M4 6h16v14H4zm0 5h16M8 3v4m8-4v4",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zm9 2a3 3 0 1 0 .1 0",
  cross: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z",
  dots: "M5 12h.1M12 12h.1M19 12h.1",
  flag: "M6 21V4h12l-3 5 3 5H6",
  flame: "M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0q0-3 2-5l2 2q-1-5 2-9",
  grid: "M4 4h16v16H4zm5.3 0v16m5.4-16v16M4 9.3h16M4 14.7h16",
  key: "M8 11a4.5 4.5 0 1 0 .1 0m3 1.5L20 4m-4 4 3 3",
  lens: "M10.5 4a6.5 6.5 0 1 0 .1 0m4.9 11.5L21 21",
  lines: "M3 5h18v5H3zm0 9h18v5H3z",
  moon: "M19 15A8 8 0 1 1 10 4a7 7 0 0 0 9 11",
  picture: "M3 5h18v14H3zm0 11 5-5 5 5 3-3 5 4m-5-8v.1",
  question: "M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5m0 5v.1",
  robot: "M5 8h14v12H5zm7 0V4M9 12v1m6-1v1m-5 4h4M2 13v3m20-3v3",
  sliders: "M4 7h16M4 17h16M9 4v6m6 4v6",
  sound: "M4 9v6h4l5 4V5L8 9zm13 0q3 3 0 6",
  sparkle: "M11 5q1 7 8 8-7 1-8 8-1-7-8-8 7-1 8-8m8-2v4m-2-2h4",
  up: "m5 15 7-7 7 7",
};

/** @param {string} name one of these, or a symbol in the page's sprite */
export function pictogram(name) {
  const svg = icon(name);
  if (!PATHS[name]) return svg;
  const path = document.createElementNS(svg.namespaceURI, "path");
  path.setAttribute("d", PATHS[name]);
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.replaceChildren(path);
  return svg;
}

/** @param {string} name @param {string} label @param {() => unknown} press @param {...string} styles */
export function pictogramButton(name, label, press, ...styles) {
  const control = iconButton(name, label, press);
  fill(control, pictogram(name));
  control.classList.add(...styles);
  return control;
}
