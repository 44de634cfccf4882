/** Colours and strokes that the map's layers share. A context is scaled so that a hex's side is 1. */

import { h } from "../shared/dom.js";
import { outline } from "../shared/icons.js";

export const INK = "#27231b";
export const CREAM = "#fffcf0";
export const RED = "#b3261e";
const SERIF = "600 20px Fraunces, Georgia, serif";

/** @type {Map<string, string>} */
const colours = new Map();
/** @type {Map<string, Path2D>} */
const shapes = new Map();

/**
 * A terrain's colour, which the stylesheet has.
 * @param {string | null} icon
 */
export function groundColour(icon) {
  const key = icon ?? "";
  if (!colours.has(key)) {
    const probe = document.body.appendChild(h("i", { "data-ground": key, hidden: true }));
    colours.set(key, getComputedStyle(probe).getPropertyValue("--ground").trim());
    probe.remove();
  }
  return colours.get(key) ?? CREAM;
}

/** @type {(pen: Pen, path: Path2D, colour: string, width: number, dashes?: number[]) => void} */
export function stroke(pen, path, colour, width, dashes = []) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: "round", lineJoin: "round" });
  pen.setLineDash(dashes);
  pen.stroke(path);
}

/** @type {(pen: Pen, name: string | null, at: Point, size: number, colour: string) => void} */
export function drawIcon(pen, name, [x, y], size, colour) {
  if (!name) return;
  const shape = shapes.get(name) ?? new Path2D(outline(name));
  shapes.set(name, shape);
  pen.save();
  pen.transform(size / 24, 0, 0, size / 24, x - size / 2, y - size / 2);
  stroke(pen, shape, colour, 1.8);
  pen.restore();
}

/** @type {(pen: Pen, at: Point, radius: number, fill: string, edge: string, dashes?: number[]) => void} */
export function disc(pen, [x, y], radius, fill, edge, dashes) {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill(path);
  stroke(pen, path, edge, radius / 5, dashes);
}

/** @type {(points: Point[], path?: Path2D) => Path2D} */
export function polyline(points, path = new Path2D()) {
  for (const [at, [x, y]] of points.entries()) path[at ? "lineTo" : "moveTo"](x, y);
  return path;
}

/** @type {(pen: Pen, text: string) => number} Of a text in the serif type, at a size of 1. */
export function widthOf(pen, text) {
  pen.font = SERIF;
  return pen.measureText(text).width / 20;
}

/**
 * @param {Pen} pen
 * @param {string} text
 * @param {Point} at
 * @param {number} size
 * @param {{colour?: string, halo?: boolean, serif?: boolean}} [style]
 */
export function write(pen, text, [x, y], size, { colour = INK, halo = false, serif = false } = {}) {
  pen.save();
  // Browsers round small font sizes, so the type is set large and scaled down.
  pen.transform(size / 20, 0, 0, size / 20, x, y);
  pen.font = serif ? SERIF : "600 20px system-ui, sans-serif";
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", fillStyle: colour });
  Object.assign(pen, { strokeStyle: CREAM, lineWidth: 5, lineJoin: "round" });
  pen.setLineDash([]);
  if (halo) pen.strokeText(text, 0, 0);
  pen.fillText(text, 0, 0);
  pen.restore();
}
