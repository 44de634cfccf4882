/**
 * Fits a hex grid to a picture, from rough marks in two neighbouring hexes.
 *
 * Cut a picture along the right grid and stack the hexes, and whatever is printed in all of them (lines, dots, numbers)
 * adds up, while the terrain averages away. So the fit is the grid whose stack has the most contrast. It is found near
 * the marks first, and then corrected over a wider and wider area, which follows a scan that is stretched or askew.
 */

import { inverse, through } from "../map/affine.js";
import { ACROSS } from "../map/geometry.js";

/** @typedef {{width: number, height: number, values: Float32Array}} Greys From 0 to 255, row by row. */
/** @typedef {{pointy: boolean, toPicture: Affine}} Grid The first marked hex is at the plane's origin. */
/** @typedef {{xs: Float32Array, ys: Float32Array, values: Float32Array}} Samples Of the picture's fine detail. */

/** The pixels from one hex to the next that the search works best with. */
export const BEST_SPACING = 28;
/** In hexes from the first mark: where the search begins, and where it chooses among its best guesses. */
const [NEAR, FURTHER] = [3, 9];
const GUESSES = 5;
/** A stack of mere terrain has a contrast of about 1. */
const CONVINCING = 2.2;

/**
 * The regular grid that has these two points in neighbouring hexes, as near as an upright one can.
 * @type {(first: Point, second: Point) => Grid}
 */
export function gridThrough([x, y], [nextX, nextY]) {
  const side = Math.hypot(nextX - x, nextY - y) / ACROSS;
  // Pointed hexes have their neighbours at 0°, 60°, 120° and so on, and flat ones halfway between.
  const pointy = Math.round(Math.atan2(nextY - y, nextX - x) / (Math.PI / 6)) % 2 === 0;
  return { pointy, toPicture: [side, 0, 0, side, x, y] };
}

/**
 * @param {Greys} greys
 * @param {Grid} rough Its size may be a quarter off, and it may be wrong about being pointed.
 * @returns {Grid | undefined} Nothing if the picture shows no grid.
 */
export function snapped(greys, rough) {
  const [side, , , , x, y] = rough.toPicture;
  const detail = detailOf(greys);
  const whole = Math.max(x, y, greys.width - x, greys.height - y) / (side * ACROSS);
  /** @type {(hexes: number, count: number) => Samples} */
  const within = (hexes, count) => sample(detail, [x, y], hexes * side * ACROSS, count);

  let guesses = firstGuesses(within(NEAR, 7000), rough);
  for (let reach = NEAR; ; reach = Math.min(1.5 * reach, whole)) {
    const samples = within(reach, reach < FURTHER ? 12_000 : 30_000);
    const improved = guesses.map((grid) => improve(samples, grid, reach)).sort((a, b) => b.score - a.score);
    guesses = improved.slice(0, reach < FURTHER ? GUESSES : 1).map(({ grid }) => grid);
    if (reach < whole) continue;
    const [best] = improved;
    const isGrid = best && best.score > CONVINCING && runsThreeWays(samples, best.grid);
    return isGrid ? centred(within(whole, 150_000), best.grid) : undefined;
  }
}

/**
 * The best of all nearly upright grids of about the rough one's size, both flat and pointed.
 * @type {(samples: Samples, rough: Grid) => Grid[]}
 */
function firstGuesses(samples, { toPicture: [side, , , , x, y] }) {
  const tried = [];
  for (const pointy of [false, true])
    for (let across = 0.72; across < 1.38; across *= 1.014)
      for (let down = across * 0.84; down < across * 1.19; down *= 1.014) {
        /** @type {Grid} */
        const grid = { pointy, toPicture: [side * across, 0, 0, side * down, x, y] };
        tried.push({ grid, across, down, score: contrast(samples, grid) });
      }
  for (const one of tried.sort((a, b) => b.score - a.score).slice(0, 200))
    for (const turn of [-0.04, -0.02, 0.02, 0.04]) {
      const [a, , , d] = one.grid.toPicture;
      /** @type {Grid} */
      const grid = { ...one.grid, toPicture: [a, a * turn, -d * turn, d, x, y] };
      tried.push({ ...one, grid, score: contrast(samples, grid) });
    }
  /** @type {typeof tried} */
  const kept = [];
  for (const one of tried.sort((a, b) => b.score - a.score)) {
    const isNew = kept.every(
      ({ grid, across, down }) =>
        grid.pointy !== one.grid.pointy || Math.hypot(across - one.across, down - one.down) > 0.05,
    );
    if (isNew && kept.push(one) === GUESSES) break;
  }
  return kept.map(({ grid }) => grid);
}

/**
 * Nudges a grid's size and slant for as long as that helps.
 * @type {(samples: Samples, start: Grid, reach: number) => {grid: Grid, score: number}}
 */
function improve(samples, start, reach) {
  let best = { grid: start, score: contrast(samples, start) };
  const nudges = [
    [1, 0, 0, 0],
    [0, 1, 0, 0],
    [0, 0, 1, 0],
    [0, 0, 0, 1],
    [0, 1, -1, 0],
    [1, 0, 0, 1],
  ];
  for (const share of [0.06, 0.03, 0.03, 0.015, 0.007]) {
    const step = (start.toPicture[0] * share) / reach;
    for (const nudge of nudges)
      for (const way of [step, -step]) {
        const toPicture = /** @type {Affine} */ (
          best.grid.toPicture.map((n, at) => n + way * (nudge[at] ?? 0))
        );
        const grid = { ...start, toPicture };
        const score = contrast(samples, grid);
        if (score > best.score) best = { grid, score };
      }
  }
  return best;
}

/**
 * From the plane to the grid's own axes, along which one hex is 1 from the next.
 * @type {(pointy: boolean) => Affine}
 */
const axesOf = (pointy) =>
  pointy ? [0, 1 / ACROSS, 2 / 3, -1 / 3, 0, 0] : [2 / 3, -1 / 3, 0, 1 / ACROSS, 0, 0];

/**
 * Stacks the grid's hexes: each sample goes into one of `bins` × `bins` places, by where it lies in its hex.
 * @type {(samples: Samples, grid: Grid, bins: number) => {sums: Float32Array, counts: Float32Array}} `bins` is a power of 2.
 */
function stack({ xs, ys, values }, { pointy, toPicture }, bins) {
  const [toPlane, axes] = [inverse(toPicture), axesOf(pointy)];
  const [[a, b], [c, d], [e, f]] = [
    through(axes, [toPlane[0] * bins, toPlane[1] * bins]),
    through(axes, [toPlane[2] * bins, toPlane[3] * bins]),
    through(axes, [toPlane[4] * bins, toPlane[5] * bins]),
  ];
  const [sums, counts] = [new Float32Array(bins * bins), new Float32Array(bins * bins)];
  for (let n = 0; n < values.length; n += 1) {
    const x = Number(xs[n]);
    const y = Number(ys[n]);
    const bin =
      (Math.floor(a * x + c * y + e) & (bins - 1)) * bins + (Math.floor(b * x + d * y + f) & (bins - 1));
    sums[bin] = Number(sums[bin]) + Number(values[n]);
    counts[bin] = Number(counts[bin]) + 1;
  }
  return { sums, counts };
}

/** @type {(samples: Samples, grid: Grid) => number} */
function contrast(samples, grid) {
  const { sums, counts } = stack(samples, grid, 16);
  let total = 0;
  for (let bin = 0; bin < sums.length; bin += 1) total += Number(sums[bin]) ** 2 / (counts[bin] || 1);
  return total / sums.length;
}

/**
 * A frame or a straight border gives a stack stripes too, but only one way or two. A hex grid's run three ways.
 * @type {(samples: Samples, grid: Grid) => boolean}
 */
function runsThreeWays(samples, grid) {
  const bins = 16;
  const { sums } = stack(samples, grid, bins);
  /** @type {Point[]} */
  const ways = [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
    [1, 2],
    [2, 1],
  ];
  const striped = ways.filter(([i, j]) => {
    const stripes = new Float32Array(bins);
    for (const [bin, sum] of sums.entries()) {
      const stripe = (i * Math.floor(bin / bins) + j * bin) & (bins - 1);
      stripes[stripe] = Number(stripes[stripe]) + sum;
    }
    return Math.hypot(...stripes) ** 2 / samples.values.length > 2 * CONVINCING;
  });
  return striped.length >= 3;
}

/**
 * Slides a grid of the right size onto the picture's lines. With no lines to go by, it stays on the mark.
 * @type {(samples: Samples, grid: Grid) => Grid}
 */
function centred(samples, grid) {
  const bins = 32;
  const { sums, counts } = stack(samples, grid, bins);
  const means = sums.map((sum, bin) => sum / (counts[bin] || 1));
  const axes = axesOf(grid.pointy);
  /** @type {Point[]} */
  const outline = Array.from({ length: 60 }, (_each, n) => {
    const angle = (n * Math.PI) / 30;
    const radius = ACROSS / 2 / Math.cos((angle % (Math.PI / 3)) - Math.PI / 6);
    return grid.pointy
      ? [radius * Math.sin(angle), radius * Math.cos(angle)]
      : [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
  /** @type {{shift: Point, ink: number}} */
  let best = {
    shift: [0, 0],
    ink: 0.8 * Math.sqrt(means.reduce((sum, mean) => sum + mean * mean, 0) / means.length),
  };
  for (let dx = -0.7; dx <= 0.7; dx += 0.02)
    for (let dy = -0.7; dy <= 0.7; dy += 0.02) {
      let sum = 0;
      for (const [x, y] of outline) {
        const [i, j] = through(axes, [x + dx, y + dy]);
        sum += Number(
          means[(Math.floor(i * bins) & (bins - 1)) * bins + (Math.floor(j * bins) & (bins - 1))],
        );
      }
      const ink = Math.abs(sum) / outline.length; // lines may be dark or light
      if (ink > best.ink && Math.hypot(dx, dy) < 0.75) best = { shift: [dx, dy], ink };
    }
  const [a, b, c, d] = grid.toPicture;
  return { ...grid, toPicture: [a, b, c, d, ...through(grid.toPicture, best.shift)] };
}

/**
 * How each pixel differs from those around it. The difference is capped, so that a faint grid counts as much as bold symbols.
 * @type {(greys: Greys) => Greys}
 */
function detailOf({ width, height, values }) {
  const detail = new Float32Array(values.length);
  const [row, last] = [2 * width, values.length - 2 * width - 2];
  for (let at = row + 2; at < last; at += 1) {
    const around =
      (Number(values[at - 2]) +
        Number(values[at + 2]) +
        Number(values[at - row]) +
        Number(values[at + row])) /
      4;
    detail[at] = Math.max(-16, Math.min(16, Number(values[at]) - around));
  }
  return { width, height, values: detail };
}

/**
 * Pixels scattered over a square, in no pattern that a grid could match. Their mean is made 0, and their spread 1.
 * @type {(greys: Greys, middle: Point, reach: number, most: number) => Samples}
 */
function sample({ width, height, values: all }, [x, y], reach, most) {
  const [left, top] = [Math.max(0, Math.floor(x - reach)), Math.max(0, Math.floor(y - reach))];
  const [across, down] = [
    Math.min(width, Math.ceil(x + reach)) - left,
    Math.min(height, Math.ceil(y + reach)) - top,
  ];
  const count = Math.max(0, Math.min(most, across * down));
  const [xs, ys, values] = [new Float32Array(count), new Float32Array(count), new Float32Array(count)];
  let seed = 1;
  for (let n = 0; n < count; n += 1) {
    seed = (seed * 48_271) % 2_147_483_647;
    const at = Math.floor(((n + seed / 2_147_483_647) * across * down) / count); // one from each equal stretch
    const [column, row] = [left + (at % across), top + Math.floor(at / across)];
    [xs[n], ys[n], values[n]] = [column + 0.5, row + 0.5, Number(all[row * width + column])];
  }
  const mean = values.reduce((sum, value) => sum + value, 0) / count;
  const spread = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / count) || 1;
  return { xs, ys, values: values.map((value) => (value - mean) / spread) };
}

/**
 * Stretches a grid about its first hex, until the point `from` of the plane lies on the pixel `to`.
 * @type {(grid: Grid, from: Point, to: Point) => Grid}
 */
export function pulled(grid, from, to) {
  const [a, b, c, d, x, y] = grid.toPicture;
  const wanted = through(inverse(grid.toPicture), to);
  if (Math.hypot(...from) < 1) return { ...grid, toPicture: [a, b, c, d, ...to] };
  const both = Math.hypot(...wanted) / Math.hypot(...from);
  // A hex that is nearly level with the first says nothing of the grid's height, nor one below it of its width.
  const [across, down] = from.every((length) => Math.abs(length) > 4)
    ? [wanted[0] / from[0], wanted[1] / from[1]]
    : [both, both];
  return { ...grid, toPicture: [a * across, b * across, c * down, d * down, x, y] };
}
