/** Draws the land itself: terrain, rivers and roads, places, and the shade of a reach. */

import { drawBackdrop } from "./backdrop.js";
import { areaOf, between, cellOf, centre, corners, hexAt, hexName, wholeArea } from "./geometry.js";
import { CREAM, disc, drawIcon, groundColour, INK, polyline, RED, stroke, write } from "./pens.js";
import { createSketch, pixelOf } from "./sketch.js";

/** In pixels to a hex's side: from these on, there is room for outlines, icons and numbers. */
export const [OUTLINED, PICTURED, NUMBERED] = [3, 8, 24];
const UNKNOWN = "#d9d3c6";
const VEIL = 0.62;
/** The radius of the dot that shows a hex's terrain on a backdrop, and how strongly the hex around it is tinted. */
const [DOT, TINT] = [0.32, 0.35];
/** @type {Record<string, [colour: string, width: number, dashes?: number[]][]>} In the order that they are drawn. */
const LINES = {
  other: [["#27231b66", 0.08, [0.05, 0.2]]],
  river: [["#4f93bd", 0.2]],
  trail: [["#6b4a26", 0.1, [0.2, 0.22]]],
  road: [
    ["#6b4a26", 0.27],
    ["#f6e3b4", 0.15],
  ],
};

/** @param {Look} look */
const colourOf = ({ icon, known }) => (known ? groundColour(icon) : UNKNOWN);

/**
 * @param {Picture} picture
 * @param {[x: number, y: number, day: number][]} reach
 * @param {LoadedBackdrop} [backdrop] It is drawn in place of the terrain.
 * @param {Overlay} [overlay] What is drawn on the backdrop.
 */
export function createLand(picture, reach, backdrop, overlay = "faint") {
  const days = new Uint16Array(reach.length > 0 ? picture.cells.length : 0);
  for (const [x, y, day] of reach) days[cellOf(picture, x, y)] = day;
  const outline = corners(picture);
  const drawTerrainSketch = sketchOf(picture, days);
  const lines = picture.lines.map(({ kind, hexes }) => {
    const points = hexes.map((hex) => centre(picture, hex));
    return { kind: kind ?? "other", path: curve(points), area: areaOf(points, 1) };
  });

  /** @param {Pen} pen Draws the whole map, roughly and at once. */
  const drawSketch = (pen) => (backdrop ? drawBackdrop(pen, backdrop, true) : drawTerrainSketch(pen));

  /** @param {Area} area */
  function hexesIn({ left, top, right, bottom }) {
    const [[firstX, firstY], [lastX, lastY]] = [hexAt(picture, [left, top]), hexAt(picture, [right, bottom])];
    const found = [];
    for (let x = firstX - 1; x <= lastX + 1; x += 1) {
      for (let y = firstY - 1; y <= lastY + 1; y += 1) {
        const cell = cellOf(picture, x, y);
        const look = picture.looks[picture.cells[cell] ?? " "];
        if (look) found.push({ x, y, cell, look, day: days[cell], at: centre(picture, [x, y]) });
      }
    }
    return found;
  }

  /** @type {(at: Point, path: Path2D) => Path2D} */
  const addHex = ([x, y], path) =>
    polyline(
      [...outline, ...outline.slice(0, 1)].map(([dx, dy]) => [x + dx, y + dy]),
      path,
    );

  /** @type {(pen: Pen, area: Area, scale: number) => void} */
  function draw(pen, area, scale) {
    const hexes = scale < OUTLINED || (backdrop && overlay === "none") ? [] : hexesIn(area);
    if (backdrop) drawOnBackdrop(pen, backdrop, hexes, scale);
    else drawTerrain(pen, hexes, scale);
    drawLines(pen, area, scale);
    for (const { look, at } of hexes.filter(({ look }) => look.place)) {
      disc(pen, at, 0.5, scale < PICTURED ? INK : CREAM, scale < PICTURED ? CREAM : "#6b4a26");
      if (scale >= PICTURED) drawIcon(pen, look.place, at, 0.66, INK);
    }
    if (days.length > 0) drawReach(pen, hexes, scale);
  }

  /** @type {(pen: Pen, hexes: ReturnType<typeof hexesIn>) => Map<string, Path2D>} Gives each colour's hexes. */
  function fillHexes(pen, hexes) {
    /** @type {Map<string, Path2D>} */
    const grounds = new Map();
    for (const { look, at } of hexes)
      grounds.set(colourOf(look), addHex(at, grounds.get(colourOf(look)) ?? new Path2D()));
    for (const [colour, path] of grounds) {
      pen.fillStyle = colour;
      pen.fill(path);
    }
    return grounds;
  }

  /** @type {(pen: Pen, backdrop: LoadedBackdrop, hexes: ReturnType<typeof hexesIn>, scale: number) => void} */
  function drawOnBackdrop(pen, backdrop, hexes, scale) {
    const beyond = hexes.filter(({ at }) => !backdrop.covers(at)); // hexes can be painted off the picture's edge
    if (beyond.length > 0) drawTerrain(pen, beyond, scale);
    drawBackdrop(pen, backdrop);
    const edges = new Path2D();
    if (overlay === "grid" || scale >= PICTURED) for (const { at } of hexes) addHex(at, edges);
    if (overlay === "grid") stroke(pen, edges, "#ffffff99", Math.min(0.3, 3.2 / scale));
    stroke(pen, edges, overlay === "grid" ? "#d4145a" : "#27231b2e", Math.min(0.14, 1.3 / scale));
    if (overlay !== "terrain") return;
    pen.globalAlpha = scale < PICTURED ? 2 * TINT : TINT;
    if (scale < OUTLINED) drawTerrainSketch(pen);
    fillHexes(
      pen,
      hexes.filter(({ look }) => look.known),
    );
    pen.globalAlpha = 1;
    for (const { look, at } of hexes) {
      /** @type {Point} Low in the hex, to leave the picture's own symbol in sight. */
      const spot = [at[0], at[1] + 0.46];
      if (!look.known) disc(pen, spot, 0.2, RED, CREAM);
      if (!look.known || scale < PICTURED) continue;
      disc(pen, spot, DOT, colourOf(look), INK);
      drawIcon(pen, look.icon, spot, 1.35 * DOT, INK);
    }
  }

  /** @type {(pen: Pen, hexes: ReturnType<typeof hexesIn>, scale: number) => void} */
  function drawTerrain(pen, hexes, scale) {
    if (scale < OUTLINED) drawTerrainSketch(pen);
    const grounds = fillHexes(pen, hexes);
    const pictured = scale < PICTURED ? [] : hexes;
    for (const path of pictured.length > 0 ? grounds.values() : []) stroke(pen, path, "#27231b14", 1 / scale);
    for (const { x, y, look, at } of pictured) {
      if (!look.known) write(pen, "?", at, 0.8, { colour: "#27231b66" });
      else if (look.icon !== "waves") drawIcon(pen, look.icon, at, 0.95, "#27231b70");
      else if ((x + 2 * y) % 3 === 0) drawIcon(pen, look.icon, at, 0.7, "#ffffff99");
      if (scale >= NUMBERED)
        write(pen, hexName([x, y]), [at[0], at[1] - 0.64], 0.27, { colour: "#27231b99" });
    }
  }

  /** @type {(pen: Pen, area: Area, scale: number) => void} */
  function drawLines(pen, { left, top, right, bottom }, scale) {
    const near = lines.filter(
      ({ area }) => area.left < right && area.right > left && area.top < bottom && area.bottom > top,
    );
    for (const [kind, layers] of Object.entries(LINES)) {
      for (const [colour, width, dashes] of layers) {
        for (const { path } of near.filter((line) => line.kind === kind))
          stroke(pen, path, colour, width * Math.max(1, 6 / scale), scale < PICTURED ? [] : dashes);
      }
    }
  }

  /** @type {(pen: Pen, hexes: ReturnType<typeof hexesIn>, scale: number) => void} */
  function drawReach(pen, hexes, scale) {
    const [beyond, edges] = [new Path2D(), new Path2D()];
    for (const { at, day } of hexes) {
      if (!day) addHex(at, beyond);
      for (const [n, corner] of day ? outline.entries() : []) {
        const next = outline[(n + 1) % 6] ?? corner;
        const [x, y] = hexAt(picture, [at[0] + corner[0] + next[0], at[1] + corner[1] + next[1]]);
        if ((days[cellOf(picture, x, y)] || Infinity) > Number(day))
          polyline(
            [corner, next].map(([dx, dy]) => [at[0] + dx, at[1] + dy]),
            edges,
          );
      }
    }
    pen.fillStyle = `rgb(72 66 56 / ${VEIL / 1.3})`;
    pen.fill(beyond);
    stroke(pen, edges, `${RED}aa`, Math.min(0.25, 1.6 / scale));
  }

  const { left, top, right, bottom } = wholeArea(picture);
  const area = areaOf([[left, top], [right, bottom], ...(backdrop?.corners ?? [])], 0);
  return { picture, area, draw, drawSketch, hexesIn, addHex };
}

/** @param {Point[]} points */
function curve(points) {
  const path = polyline(points.slice(0, 1));
  for (const [at, point] of points.entries()) {
    const next = points[at + 1];
    if (next && at > 0) path.quadraticCurveTo(...point, ...between(point, next, 0.5));
    else path.lineTo(...(next ? between(point, next, 0.5) : point));
  }
  return path;
}

/** @type {(picture: Picture, days: Uint16Array) => ReturnType<typeof createSketch>} */
function sketchOf(picture, days) {
  const shades = new Map(
    Object.entries(picture.looks).map(([code, look]) => [
      code,
      [1, VEIL].map((light) => pixelOf(colourOf(look), light)),
    ]),
  );
  return createSketch(
    picture,
    (cell) => shades.get(picture.cells.charAt(cell))?.[Number(days[cell] === 0)] ?? 0,
  );
}
