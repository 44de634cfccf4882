/** Draws what lies over the land: a route with its nights, a party, labels, and a stroke being painted. */

import { between, centre, corners } from "./geometry.js";
import { CREAM, disc, drawIcon, INK, polyline, RED, stroke, write } from "./pens.js";

const MOST_LABELS = 120;
const LONGEST_LABEL = 28;

/**
 * @param {Pen} pen
 * @param {Picture} picture
 * @param {Marks} marks
 * @param {Area} area What is in view.
 * @param {number} scale Pixels to a hex's side.
 */
export function drawMarks(pen, picture, marks, area, scale) {
  const { path = [], stops = [], nights = [], trail = [], strayed = [], near = [], painted, cursor } = marks;
  /** Marks grow with the map, but only within bounds. */
  const px = Math.min(Math.max(scale / 16, 0.8), 1.4) / scale;
  const points = (/** @type {Point[]} */ hexes) => hexes.map((hex) => centre(picture, hex));
  const outlines = (/** @type {Point[]} */ hexes, size = 1) => {
    const all = new Path2D();
    for (const [x, y] of points(hexes)) {
      polyline(
        corners(picture).map(([dx, dy]) => [x + size * dx, y + size * dy]),
        all,
      ).closePath();
    }
    return all;
  };
  /** @param {MapPlace} place */
  const pointOf = ({ at, toward, done }) => between(centre(picture, at), centre(picture, toward ?? at), done);

  stroke(pen, outlines(near, 0.9), `${CREAM}dd`, 1.6 * px);
  stroke(pen, polyline(points(trail)), INK, 2.6 * px, [0.1 * px, 5 * px]);
  stroke(pen, polyline(points(strayed)), RED, 2.6 * px, [0.1 * px, 5 * px]);
  pen.globalAlpha = marks.outdated ? 0.35 : 1;
  const way = points(path);
  stroke(pen, polyline(way), CREAM, 7 * px);
  stroke(pen, polyline(way), RED, 3.6 * px, marks.believed ? [6 * px, 7 * px] : []);
  drawLabels(pen, picture, area, scale);
  /** @type {Point} */
  let last = way[0] ?? [0, 0];
  for (const { day, at, rest } of new Map(nights.map((night) => [night.at, night])).values()) {
    const from = way[Math.floor(at)] ?? last;
    const point = between(from, way[Math.ceil(at)] ?? from, at % 1);
    if (Math.hypot(point[0] - last[0], point[1] - last[1]) < 17 * px) continue;
    disc(pen, point, 8 * px, rest ? INK : CREAM, rest ? CREAM : RED);
    write(pen, String(day), point, (day > 99 ? 7 : 10) * px, { colour: rest ? CREAM : INK });
    last = point;
  }
  pen.globalAlpha = 1;
  for (const [at, point] of points(stops).entries()) {
    const icon = at === 0 ? "boot" : at === stops.length - 1 && path.length !== 1 ? "flag" : "pin";
    disc(pen, point, 11 * px, at ? RED : INK, CREAM);
    drawIcon(pen, icon, point, 14 * px, CREAM);
  }
  const goal = marks.party && way.at(-1);
  if (goal) {
    disc(pen, goal, 9 * px, RED, CREAM);
    drawIcon(pen, "flag", goal, 12 * px, CREAM);
  }
  if (marks.believed) {
    disc(pen, pointOf(marks.believed), 11 * px, CREAM, INK, [3 * px, 4 * px]);
    write(pen, "?", pointOf(marks.believed), 15 * px);
  }
  if (marks.party) {
    disc(pen, pointOf(marks.party), 12 * px, INK, CREAM);
    drawIcon(pen, "people", pointOf(marks.party), 15 * px, CREAM);
  }
  if (painted?.line) stroke(pen, polyline(points(painted.hexes)), painted.colour, 0.3);
  if (painted && !painted.line) {
    pen.fillStyle = painted.colour;
    pen.fill(outlines(painted.hexes));
  }
  if (cursor) stroke(pen, outlines([cursor]), INK, 3 * px);
}

/** @type {(pen: Pen, picture: Picture, area: Area, scale: number) => void} Those that would overlap are left out. */
function drawLabels(pen, picture, { left, top, right, bottom }, scale) {
  const size = Math.min(Math.max(scale * 0.5, 10.5), 15) / scale;
  /** @type {{x: number, y: number, half: number}[]} */
  const placed = [];
  for (const [column, row, label] of picture.labels) {
    const [x, middle] = centre(picture, [column, row]);
    const y = middle + 0.55 + size / 2;
    if (x < left || x > right || y < top || y > bottom) continue;
    const text = label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label;
    const half = text.length * size * 0.29;
    const inside = Math.min(Math.max(x, left + half), right - half);
    if (
      placed.some(
        (one) => Math.abs(one.x - inside) < one.half + half + size && Math.abs(one.y - y) < 1.6 * size,
      )
    )
      continue;
    write(pen, text, [inside, y], size, { halo: true, serif: true });
    if (placed.push({ x: inside, y, half }) === MOST_LABELS) return;
  }
}
