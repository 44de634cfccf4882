/** Reads a picture's pixels, for fitting the grid and for matching the hexes. */

import { inverse, stretchOf } from "../map/affine.js";
import { drawBackdrop } from "../map/backdrop.js";
import { ACROSS, areaOf, centre, hexAt } from "../map/geometry.js";
import { BEST_SPACING, snapped } from "./grid-fit.js";
import { createMatcher } from "./look-alikes.js";
import { traitsOf } from "./traits.js";

/** A picture is read at no more pixels than this, which a phone's canvas can hold. */
const MOST_PIXELS = 8e6;
/** In pixels to a hex's side: enough to tell a tree from a hill. */
const BEST_SIDE = 22;

/**
 * The part of the plane `area`, at `scale` pixels to a unit.
 * @type {(levels: Pyramid, fit: Affine, area: Area, scale: number) => ImageData}
 */
function pixelsOf(levels, fit, { left, top, right, bottom }, scale) {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.ceil((right - left) * scale), Math.ceil((bottom - top) * scale)];
  const pen = /** @type {Pen} */ (canvas.getContext("2d", { willReadFrequently: true }));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
  drawBackdrop(pen, { levels, fit });
  const pixels = pen.getImageData(0, 0, canvas.width, canvas.height);
  canvas.width = 0; // iOS counts a canvas's memory until it is collected
  return pixels;
}

/**
 * The picture's own grid, near a rough one.
 * @param {Pyramid} levels
 * @param {import("./grid-fit.js").Grid} rough
 */
export function findGrid(levels, rough) {
  const [whole] = levels;
  const scale = Math.min(
    BEST_SPACING / (ACROSS * stretchOf(rough.toPicture)),
    Math.sqrt(MOST_PIXELS / (whole.width * whole.height)),
  );
  const { width, height, data } = pixelsOf(
    levels,
    [1, 0, 0, 1, 0, 0],
    { left: 0, top: 0, right: whole.width, bottom: whole.height },
    scale,
  );
  const values = new Float32Array(width * height);
  for (let at = 0; at < values.length; at += 1)
    values[at] = (Number(data[4 * at]) + Number(data[4 * at + 1]) + Number(data[4 * at + 2])) / 3;
  /** @type {(grid: typeof rough, by: number) => typeof rough} */
  const scaled = (grid, by) => ({
    ...grid,
    toPicture: /** @type {Affine} */ (grid.toPicture.map((n) => n * by)),
  });
  const found = snapped({ width, height, values }, scaled(rough, scale));
  return found && scaled(found, 1 / scale);
}

/**
 * Measures every hex, and gives the function that matches them to examples.
 * @param {Pyramid} levels
 * @param {import("./grid-fit.js").Grid} grid
 * @param {import("./sheet.js").Sheet} sheet
 */
export async function surveyHexes(levels, grid, { picture, hexes, placeOf }) {
  const middles = hexes.map((hex) => centre(picture, hex));
  const area = areaOf(middles, 1.5);
  const side = Math.min(
    BEST_SIDE,
    Math.sqrt(MOST_PIXELS / ((area.right - area.left) * (area.bottom - area.top))),
  );
  const pixels = pixelsOf(levels, inverse(grid.toPicture), area, side);
  const traits = [];
  for (const [x, y] of middles) {
    traits.push(traitsOf(pixels, [(x - area.left) * side, (y - area.top) * side], side));
    if (traits.length % 500 === 0) await new Promise((resolve) => setTimeout(resolve)); // lets the page draw a frame
  }
  const angles = [0, 1, 2, 3, 4, 5].map((n) => ((n + (grid.pointy ? 0 : 0.5)) * Math.PI) / 3);
  const neighbours = middles.map(([x, y]) =>
    angles
      .map((angle) => placeOf(hexAt(picture, [x + ACROSS * Math.cos(angle), y + ACROSS * Math.sin(angle)])))
      .filter((place) => place >= 0),
  );
  return createMatcher(traits, neighbours);
}
