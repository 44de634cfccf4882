/** Draws what lies over the land: a route with its nights, a party, labels, and a stroke being painted. */

import { areaOf, between, centre, corners } from "./geometry.js";
import { LEADING, placeLabels } from "./labels.js";
import { CREAM, disc, drawIcon, INK, polyline, RED, stroke, widthOf, write } from "./pens.js";

/**
 * @param {Pen} pen
 * @param {Picture} picture
 * @param {Marks} marks
 * @param {Area} area What is in view.
 * @param {number} scale Pixels to a hex's side.
 * @param {boolean} [whole] It is for export, where nobody can zoom in, so no label is left out or cut short.
 */
export function drawMarks(pen, picture, marks, area, scale, whole = false) {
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

  /** @type {Area[]} Labels keep clear of these. */
  const markers = [];
  /** @type {(at: Point, radius: number, fill: string, edge: string, dashes?: number[]) => void} */
  const marker = (at, radius, ...style) => {
    markers.push(areaOf([at], radius));
    disc(pen, at, radius, ...style);
  };

  stroke(pen, outlines(near, 0.9), `${CREAM}dd`, 1.6 * px);
  stroke(pen, polyline(points(trail)), INK, 2.6 * px, [0.1 * px, 5 * px]);
  stroke(pen, polyline(points(strayed)), RED, 2.6 * px, [0.1 * px, 5 * px]);
  pen.globalAlpha = marks.outdated ? 0.35 : 1;
  const way = points(path);
  stroke(pen, polyline(way), CREAM, 7 * px);
  stroke(pen, polyline(way), RED, 3.6 * px, marks.believed ? [6 * px, 7 * px] : []);
  /** @type {Point} */
  let last = way[0] ?? [0, 0];
  for (const { day, at, rest } of new Map(nights.map((night) => [night.at, night])).values()) {
    const from = way[Math.floor(at)] ?? last;
    const point = between(from, way[Math.ceil(at)] ?? from, at % 1);
    if (Math.hypot(point[0] - last[0], point[1] - last[1]) < 17 * px) continue;
    marker(point, 8 * px, rest ? INK : CREAM, rest ? CREAM : RED);
    write(pen, String(day), point, (day > 99 ? 7 : 10) * px, { colour: rest ? CREAM : INK });
    last = point;
  }
  pen.globalAlpha = 1;
  for (const [at, point] of points(stops).entries()) {
    const icon = at === 0 ? "boot" : at === stops.length - 1 && path.length !== 1 ? "flag" : "pin";
    marker(point, 11 * px, at ? RED : INK, CREAM);
    drawIcon(pen, icon, point, 14 * px, CREAM);
  }
  const goal = marks.party && way.at(-1);
  if (goal) {
    marker(goal, 9 * px, RED, CREAM);
    drawIcon(pen, "flag", goal, 12 * px, CREAM);
  }
  for (const { at, number } of marks.others ?? []) {
    marker(centre(picture, at), 9 * px, CREAM, INK);
    write(pen, String(number + 1), centre(picture, at), 11 * px);
  }
  if (marks.believed) {
    marker(pointOf(marks.believed), 11 * px, CREAM, INK, [3 * px, 4 * px]);
    write(pen, "?", pointOf(marks.believed), 15 * px);
  }
  if (marks.party) {
    marker(pointOf(marks.party), 12 * px, INK, CREAM);
    drawIcon(pen, "people", pointOf(marks.party), 15 * px, CREAM);
  }
  drawLabels(pen, picture, markers, area, scale, whole);
  stroke(pen, outlines(marks.ringed ?? [], 0.9), CREAM, 5 * px);
  stroke(pen, outlines(marks.ringed ?? [], 0.9), INK, 2.4 * px);
  for (const [x, y, text] of marks.numbers ?? [])
    write(pen, text, centre(picture, [x, y]), 0.48, { halo: true, colour: RED });
  if (marks.pins) stroke(pen, polyline(marks.pins), INK, 2 * px, [4 * px, 4 * px]);
  for (const [n, pin] of marks.pins?.entries() ?? []) {
    disc(pen, pin, 8 * px, INK, CREAM);
    write(pen, String(n + 1), pin, 11 * px, { colour: CREAM });
  }
  if (painted?.line) stroke(pen, polyline(points(painted.hexes)), painted.colour, 0.3);
  if (painted && !painted.line) {
    pen.fillStyle = painted.colour;
    pen.fill(outlines(painted.hexes));
  }
  if (cursor) stroke(pen, outlines([cursor]), INK, 3 * px);
}

/** @type {(pen: Pen, picture: Picture, markers: Area[], area: Area, scale: number, whole: boolean) => void} */
function drawLabels(pen, picture, markers, area, scale, whole) {
  const size = whole ? Math.max(0.29, 6 / scale) : Math.min(Math.max(scale * 0.5, 10.5), 15) / scale;
  const labels = picture.labels.map(([x, y, text]) => ({ at: centre(picture, [x, y]), text }));
  const measure = (/** @type {string} */ text) => widthOf(pen, text) * size;
  for (const { at, lines, leader } of placeLabels(labels, { area, markers, size, measure, whole })) {
    if (leader) stroke(pen, polyline(leader), INK, size / 10);
    for (const [n, line] of lines.entries())
      write(pen, line, [at[0], at[1] + (n - (lines.length - 1) / 2) * LEADING * size], size, {
        halo: true,
        serif: true,
      });
  }
}
