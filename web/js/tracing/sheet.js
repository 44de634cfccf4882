/** The hexes that a grid lays on a picture. */

import { inverse, stretchOf, through } from "../map/affine.js";
import { ACROSS, areaOf, cellOf, centre, hexAt } from "../map/geometry.js";

/** @typedef {ReturnType<typeof layGrid>} Sheet */
/** @typedef {import("./grid-fit.js").Grid} Grid */

export const [FEWEST_HEXES, MOST_HEXES] = [4, 40_000];
/** Of a side: a hex is on the picture if its middle is this far inside. */
const INSIDE = 0.4;
/** The key of the hexes that are left out, such as a margin or a legend. Any other key is a terrain's words. */
export const OFF_MAP = "";

/** @type {(size: {width: number, height: number}, grid: Grid) => number} Roughly, without listing them. */
export const countHexes = ({ width, height }, { toPicture }) =>
  (width * height) / (1.5 * ACROSS * stretchOf(toPicture) ** 2);

/**
 * The hex that was marked first is column 0, row 0.
 * @param {{width: number, height: number}} size The picture's.
 * @param {Grid} grid
 */
export function layGrid({ width: across, height: down }, { pointy, toPicture }) {
  /** @type {Picture} */
  const plane = {
    pointy,
    swapped: true,
    left: 0,
    top: 0,
    width: 0,
    height: 0,
    looks: {},
    cells: "",
    lines: [],
    labels: [],
  };
  const fit = inverse(toPicture);
  /** @type {Point[]} */
  const corners = [
    [0, 0],
    [across, 0],
    [across, down],
    [0, down],
  ];
  const { left, top, right, bottom } = areaOf(
    corners.map((corner) => hexAt(plane, through(fit, corner))),
    0,
  );
  const box = { ...plane, left, top, width: right - left + 1, height: bottom - top + 1 };
  const margin = INSIDE * stretchOf(toPicture);
  const places = new Int32Array(box.width * box.height).fill(-1);
  /** @type {Point[]} */
  const hexes = [];
  for (let column = left; column <= right; column += 1)
    for (let row = top; row <= bottom; row += 1) {
      const [x, y] = through(toPicture, centre(box, [column, row]));
      if (Math.min(x, y, across - x, down - y) >= margin)
        places[cellOf(box, column, row)] = hexes.push([column, row]) - 1;
    }

  /** @type {(lookOf: (place: number) => Look | undefined) => Picture} As the viewer draws it. Hexes that look the same share one `Look`. */
  function drawn(lookOf) {
    /** @type {Map<Look, string>} */
    const codes = new Map();
    const cells = Array.from(places, (place) => {
      const look = place < 0 ? undefined : lookOf(place);
      if (look && !codes.has(look)) codes.set(look, String.fromCharCode(35 + codes.size));
      return (look && codes.get(look)) ?? " ";
    });
    return {
      ...box,
      cells: cells.join(""),
      looks: Object.fromEntries([...codes].map(([look, code]) => [code, look])),
    };
  }

  const blank = { icon: null, place: null, known: false };
  return {
    fit,
    hexes,
    drawn,
    picture: drawn(() => blank),
    /** @param {Point} hex Its place in `hexes`, or −1. */
    placeOf: ([column, row]) => places[cellOf(box, column, row)] ?? -1,
  };
}
