/** Draws a campaign's land: the fog over it, and which hexes are keyed, visited and searched. */

import { areaOf, cellOf, centre, hexName } from "./geometry.js";
import { createLand, NUMBERED, OUTLINED, PICTURED } from "./land.js";
import { CREAM, disc, drawIcon, INK, stroke, write } from "./pens.js";
import { createSketch, pixelOf } from "./sketch.js";

/** The digits of `CampaignView.fog`. */
const [UNKNOWN, VISITED, SEARCHED] = ["0", "3", "4"];
/** The fog as the referee sees it, and as the players do. */
export const [VEIL, WALL] = ["#262c3a70", "#39404d"];
const KEYED = "#6a3fa0";

/**
 * @param {Fog} fog
 * @param {Picture} picture
 * @param {LoadedBackdrop} [backdrop]
 * @param {Overlay} [overlay]
 * @returns {Land}
 */
export function landUnder({ levels, players, pictured = [] }, picture, backdrop, overlay) {
  const hides = players && levels !== "";
  const land = createLand(picture, [], hides ? undefined : backdrop, overlay);
  const inset = hides && backdrop && pictured.length > 0 && createLand(picture, [], backdrop, overlay);
  const cellsOf = (/** @type {Point[]} */ hexes) => new Set(hexes.map(([x, y]) => cellOf(picture, x, y)));
  const [keyed, cutOut] = [cellsOf(picture.keyed ?? []), cellsOf(pictured)];
  const colour = players ? WALL : VEIL;
  const pixel = pixelOf(colour);
  const drawFogSketch = createSketch(picture, (cell) =>
    levels[cell] === UNKNOWN && picture.looks[picture.cells.charAt(cell)] ? pixel : 0,
  );

  /** @param {ReturnType<Land["hexesIn"]>} hexes */
  const shapeOf = (hexes) => hexes.reduce((path, { at }) => land.addHex(at, path), new Path2D());

  /** @type {Land["draw"]} */
  function draw(pen, area, scale) {
    land.draw(pen, area, scale);
    if (scale < OUTLINED) return levels ? drawFogSketch(pen) : undefined;
    const hexes = land.hexesIn(area);
    if (inset) {
      pen.save();
      pen.clip(shapeOf(hexes.filter(({ cell }) => cutOut.has(cell))));
      inset.draw(pen, area, scale);
      pen.restore();
    }
    const unknown = hexes.filter(({ cell }) => levels[cell] === UNKNOWN);
    const shape = shapeOf(unknown);
    pen.fillStyle = colour;
    pen.fill(shape);
    if (scale < PICTURED) return;
    if (players) stroke(pen, shape, "#4b5361", 1.2 / scale);
    for (const { x, y, at } of players && scale >= NUMBERED ? unknown : [])
      write(pen, hexName([x, y]), [at[0], at[1] - 0.64], 0.27, { colour: "#9aa3b2" });
    for (const { cell, at } of hexes) drawSigns(pen, at, keyed.has(cell), levels[cell]);
  }

  return {
    ...land,
    draw,
    drawSketch(pen) {
      land.drawSketch(pen);
      if (levels) drawFogSketch(pen);
    },
  };
}

/** @type {(pen: Pen, at: Point, keyed: boolean, level: string | undefined) => void} */
function drawSigns(pen, [x, y], keyed, level) {
  if (keyed) {
    disc(pen, [x + 0.5, y - 0.3], 0.24, KEYED, CREAM);
    drawIcon(pen, "book", [x + 0.5, y - 0.3], 0.3, CREAM);
  }
  if (level === VISITED || level === SEARCHED) {
    disc(pen, [x - 0.52, y - 0.3], 0.2, CREAM, `${INK}88`);
    drawIcon(pen, level === VISITED ? "boot" : "check", [x - 0.52, y - 0.3], 0.28, INK);
  }
}

/**
 * The part of a map that is worth a picture: what is out of the fog, with a rim of that around it.
 * @param {Land} land
 * @param {string} levels
 */
export function clearArea({ picture, area }, levels) {
  const { left, top, height } = picture;
  const known = [...levels.matchAll(/[^0]/g)].map(({ index }) =>
    centre(picture, [left + Math.floor(index / height), top + (index % height)]),
  );
  if (known.length === 0) return area;
  const clear = areaOf(known, 4.5);
  return {
    left: Math.max(clear.left, area.left),
    top: Math.max(clear.top, area.top),
    right: Math.min(clear.right, area.right),
    bottom: Math.min(clear.bottom, area.bottom),
  };
}
