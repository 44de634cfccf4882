/**
 * Learns which differences between a picture's hexes matter.
 *
 * Nothing is known of a map's style beforehand: one tells its terrains apart by colour, and another only by ink. But
 * neighbouring hexes are mostly of one terrain, so the ways in which they differ (a stain, a road, one more tree) are
 * mere noise. Traits are measured afresh in units of that noise, which is known as whitening them.
 */

import { noticeable, TRAITS } from "./traits.js";

/** This share of the pairs of neighbours, the most alike, is taken to be of one terrain. */
const ALIKE = 0.65;
/** Each round picks those pairs by the last one's measure. */
const ROUNDS = 3;

/** @param {number[]} values */
export const median = (values) => Float32Array.from(values).sort()[values.length >> 1] ?? 0;

/**
 * @param {number[][]} traits Each hex's.
 * @param {Point[]} pairs Of neighbours, by their places in `traits`.
 */
export function inUnitsOfNoise(traits, pairs) {
  const gaps = pairs.map(([one, other]) =>
    Float32Array.from(traits[one] ?? [], (value, trait) => value - Number(traits[other]?.[trait])),
  );
  let factor = factorOf([]);
  for (let round = 0; round < ROUNDS; round += 1) {
    const ranked = gaps
      .map((gap) => ({ gap, size: Math.hypot(...solved(factor, gap)) }))
      .sort((a, b) => a.size - b.size);
    factor = factorOf(ranked.slice(0, ALIKE * ranked.length).map(({ gap }) => gap));
  }
  return traits.map((hex) => solved(factor, hex));
}

/**
 * The Cholesky factor of these gaps' covariance, row by row. No trait is taken to be more exact than an eye is.
 * @param {Float32Array[]} gaps
 */
function factorOf(gaps) {
  const factor = new Float64Array(TRAITS * TRAITS);
  for (let row = 0; row < TRAITS; row += 1)
    for (let column = 0; column <= row; column += 1) {
      let sum = row === column ? noticeable(row) ** 2 : 0;
      for (const gap of gaps) sum += (Number(gap[row]) * Number(gap[column])) / gaps.length;
      for (let n = 0; n < column; n += 1)
        sum -= Number(factor[row * TRAITS + n]) * Number(factor[column * TRAITS + n]);
      factor[row * TRAITS + column] =
        row === column ? Math.sqrt(sum) : sum / Number(factor[column * TRAITS + column]);
    }
  return factor;
}

/** @type {(factor: Float64Array, values: ArrayLike<number>) => Float32Array} The x for which factor × x = values. */
function solved(factor, values) {
  const x = new Float32Array(TRAITS);
  for (let row = 0; row < TRAITS; row += 1) {
    let rest = Number(values[row]);
    for (let n = 0; n < row; n += 1) rest -= Number(factor[row * TRAITS + n]) * Number(x[n]);
    x[row] = rest / Number(factor[row * TRAITS + row]);
  }
  return x;
}
