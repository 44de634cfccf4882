/** Where a map's hexes lie in the plane, in units of one hex's side. */

export const ACROSS = Math.sqrt(3);

/**
 * To the flat-topped layout, and back.
 * @type {(picture: Picture, x: number, y: number) => Point}
 */
export const upright = ({ pointy }, x, y) => (pointy ? [y, x] : [x, y]);

/** @type {(picture: Picture, column: number) => number} */
export const drop = ({ swapped }, column) => (Math.abs(column % 2) === Number(swapped) ? 0.5 : 0);

/** @type {(picture: Picture, hex: Point) => Point} */
export function centre(picture, [x, y]) {
  const [column, row] = upright(picture, x, y);
  return upright(picture, 1.5 * column, ACROSS * (row + drop(picture, column)));
}

/** @type {(picture: Picture, point: Point) => Point} */
export function hexAt(picture, [x, y]) {
  const [along, down] = upright(picture, x, y);
  const nearest = (/** @type {number} */ column) => {
    const row = Math.round(down / ACROSS - drop(picture, column)) + 0;
    return {
      column,
      row,
      gap: Math.hypot(along - 1.5 * column, down - ACROSS * (row + drop(picture, column))),
    };
  };
  const [one, other] = [nearest(Math.floor(along / 1.5)), nearest(Math.floor(along / 1.5) + 1)];
  const { column, row } = one.gap <= other.gap ? one : other;
  return upright(picture, column, row);
}

/**
 * A hex's place in the picture's `cells`, or −1 outside them.
 * @type {(picture: Picture, x: number, y: number) => number}
 */
export function cellOf({ left, top, width, height }, x, y) {
  return x < left || y < top || x >= left + width || y >= top + height ? -1 : (x - left) * height + y - top;
}

/** @type {(picture: Picture, hex: Point) => Look | undefined} */
export const lookAt = (picture, [x, y]) => picture.looks[picture.cells[cellOf(picture, x, y)] ?? " "];

/** @type {(picture: Picture) => Point[]} */
export const corners = (picture) =>
  [0, 1, 2, 3, 4, 5].map((n) => upright(picture, Math.cos((n * Math.PI) / 3), Math.sin((n * Math.PI) / 3)));

/** @type {(points: Point[], margin: number) => Area} */
export function areaOf(points, margin) {
  const area = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of points) {
    [area.left, area.right] = [Math.min(area.left, x - margin), Math.max(area.right, x + margin)];
    [area.top, area.bottom] = [Math.min(area.top, y - margin), Math.max(area.bottom, y + margin)];
  }
  return area;
}

/** @param {Picture} picture */
export function wholeArea(picture) {
  const { left, top, width, height } = picture;
  /** @type {Point[]} */
  const ends = [
    [0, 0],
    [1, 0],
    [0, 1],
  ].flatMap(([x = 0, y = 0]) => [
    [left + x, top + y],
    [left + width - 1 - x, top + height - 1 - y],
  ]);
  return areaOf(
    ends.map((hex) => centre(picture, hex)),
    1.2,
  );
}

/** @type {(a: Point, b: Point, share: number) => Point} */
export const between = ([x, y], [toX, toY], share) => [x + (toX - x) * share, y + (toY - y) * share];

/** @param {Point} hex */
export function hexName(hex) {
  const digits = hex.map((n) => (n < 0 ? "-" : "") + String(Math.abs(n)).padStart(2, "0"));
  return digits.join(hex.some((n) => Math.abs(n) > 99) ? "." : "");
}
