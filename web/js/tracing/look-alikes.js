/** Finds, for each hex, the example that it looks most like. */

import { inUnitsOfNoise, median } from "./noise.js";
import { TRAITS } from "./traits.js";

/** Each example's look is moved this many times towards the average of its followers, in case it was an odd one. */
const ROUNDS = 4;
/**
 * A hex is doubtful if it is further from every example than this share of the distance between any two hexes. That
 * limit is kept between these multiples of the usual distance between neighbours.
 */
const [SHARE_OF_APART, LEAST_DOUBT, MOST_DOUBT] = [0.3, 1.1, 3];
/** On a map drawn by a program, neighbours may not differ at all. */
const LEAST_USUAL = 0.6;
/** What a neighbour that follows another example adds to a hex's distance, in that same usual distance. */
const PULL = 0.06;

/**
 * @param {number[][]} traits Each hex's.
 * @param {number[][]} neighbours Each hex's, by their places in `traits`.
 */
export function createMatcher(traits, neighbours) {
  const pairs = neighbours.flatMap((around, hex) =>
    around.filter((other) => other > hex).map((other) => /** @type {Point} */ ([hex, other])),
  );
  const some = pairs.filter((_pair, n) => n % Math.ceil(pairs.length / 5000) === 0);
  const looks = inUnitsOfNoise(traits, some);
  /** @param {number} hex */
  const lookOf = (hex) => looks[hex] ?? new Float32Array(TRAITS);
  const usual = Math.max(
    median(some.map(([one, other]) => distance(lookOf(one), lookOf(other)))),
    LEAST_USUAL,
  );
  const apart = median(some.map(([one], n) => distance(lookOf(one), lookOf((n * 7919) % looks.length))));
  const limit = Math.min(Math.max(SHARE_OF_APART * apart, LEAST_DOUBT * usual), MOST_DOUBT * usual);

  /**
   * @param {{hex: number, key: string}[]} examples Several may have one key, as forest has several looks.
   * @returns {{key: string, sure: boolean}[]} For each hex. With no examples it is empty.
   */
  return function match(examples) {
    if (examples.length === 0) return [];
    let models = examples.map(({ hex }) => lookOf(hex));
    let nearest = looks.map((look) => nearestOf(models, look));
    for (let round = 0; round < ROUNDS; round += 1) {
      const followers = models.map(() => /** @type {Float32Array[]} */ ([]));
      for (const [hex, { model, gap }] of nearest.entries())
        if (gap < limit) followers[model]?.push(lookOf(hex));
      models = examples.map(({ hex }, model) => towards(lookOf(hex), followers[model] ?? []));
      nearest = looks.map((look) => nearestOf(models, look));
    }
    const keys = nearest.map(({ model }) => examples[model]?.key);
    const found = looks.map((look, hex) => {
      /** @param {number} model */
      const unlike = (model) =>
        PULL * usual * (neighbours[hex]?.filter((other) => keys[other] !== examples[model]?.key).length ?? 0);
      const { model, gap } = nearestOf(models, look, unlike);
      return { key: String(examples[model]?.key), sure: gap - unlike(model) < limit };
    });
    for (const { hex, key } of examples) found[hex] = { key, sure: true };
    return found;
  };
}

/** @type {(models: Float32Array[], look: Float32Array, extra?: (model: number) => number) => {model: number, gap: number}} */
function nearestOf(models, look, extra) {
  let best = { model: 0, gap: Infinity };
  for (const [model, other] of models.entries()) {
    const gap = distance(look, other) + (extra?.(model) ?? 0);
    if (gap < best.gap) best = { model, gap };
  }
  return best;
}

/** @type {(one: Float32Array, other: Float32Array) => number} The mean square of the gaps. */
function distance(one, other) {
  let sum = 0;
  for (let trait = 0; trait < TRAITS; trait += 1) {
    const gap = Number(one[trait]) - Number(other[trait]);
    sum += gap * gap;
  }
  return sum / TRAITS;
}

/** @type {(example: Float32Array, followers: Float32Array[]) => Float32Array} The example keeps a say, so that it can't drift off. */
function towards(example, followers) {
  if (followers.length === 0) return example;
  return example.map(
    (value, trait) =>
      0.25 * value +
      (0.75 * followers.reduce((sum, look) => sum + Number(look[trait]), 0)) / followers.length,
  );
}
