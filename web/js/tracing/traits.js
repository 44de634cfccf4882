/** Measures what one hex of a picture looks like, as a list of numbers: its colours, and the grain of its symbols. */

/** @typedef {{width: number, data: Uint8ClampedArray}} Pixels Red, green, blue and alpha, row by row. */

/** Of a hex's side. It stops short of the grid's lines. */
const RADIUS = 0.76;
/** Shares of a hex's pixels. The middle ones are deaf to a road, a number or a name, and the outer ones hear symbols. */
const [LIGHT_SHARES, HUE_SHARES] = [
  [0.06, 0.2, 0.35, 0.5, 0.7, 0.9],
  [0.15, 0.5, 0.85],
];
/** Strokes are counted in this many directions, and both as fine ones and as broad ones. */
const DIRECTIONS = 6;
const COLOURS = LIGHT_SHARES.length + 2 * HUE_SHARES.length;

export const TRAITS = COLOURS + 2 * DIRECTIONS;

/** @type {(trait: number) => number} The least difference in a trait that an eye would notice. */
export const noticeable = (trait) => (trait < COLOURS ? 2.5 : 0.3);

/**
 * @param {Pixels} pixels
 * @param {Point} middle The hex's, at least a side from the edges.
 * @param {number} side In pixels.
 * @returns {number[]}
 */
export function traitsOf({ width, data }, [middleX, middleY], side) {
  const reach = RADIUS * side;
  const room = (2 * Math.ceil(reach) + 1) ** 2;
  const [lights, reds, yellows] = [new Float32Array(room), new Float32Array(room), new Float32Array(room)];
  const strokes = new Float32Array(2 * DIRECTIONS);
  const steps = [1, Math.max(2, Math.round(side / 7))];
  /** @param {number} at */
  const light = (at) => 0.3 * Number(data[at]) + 0.59 * Number(data[at + 1]) + 0.11 * Number(data[at + 2]);
  let count = 0;
  for (let y = Math.ceil(middleY - reach - 0.5); y < middleY + reach - 0.5; y += 1)
    for (let x = Math.ceil(middleX - reach - 0.5); x < middleX + reach - 0.5; x += 1) {
      const out = Math.sqrt((x + 0.5 - middleX) ** 2 + (y + 0.5 - middleY) ** 2);
      if (out > reach) continue;
      const at = 4 * (y * width + x);
      const red = Number(data[at]);
      const green = Number(data[at + 1]);
      lights[count] = light(at);
      reds[count] = red - green;
      yellows[count] = (red + green) / 2 - Number(data[at + 2]);
      count += 1;
      for (let grain = 0; grain < 2; grain += 1) {
        const step = Number(steps[grain]);
        if (out + step > reach + 1) continue;
        const across = light(at + 4 * step) - light(at - 4 * step);
        const down = light(at + 4 * step * width) - light(at - 4 * step * width);
        const direction = Math.round((Math.atan2(down, across) / Math.PI + 1) * DIRECTIONS) % DIRECTIONS;
        const bin = grain * DIRECTIONS + direction;
        strokes[bin] = Number(strokes[bin]) + Math.sqrt(across * across + down * down);
      }
    }
  /** @type {(values: Float32Array, shares: number[]) => number[]} */
  const atShares = (values, shares) => {
    const sorted = values.subarray(0, count).sort();
    return shares.map((share) => sorted[Math.floor(share * count)] ?? 0);
  };
  return [
    ...atShares(lights, LIGHT_SHARES),
    ...atShares(reds, HUE_SHARES),
    ...atShares(yellows, HUE_SHARES),
    ...strokes.map((sum) => 4 * Math.sqrt(sum / count)),
  ];
}
