/** Affine maps of the plane: any mix of moving, scaling, turning and shearing. */

/** @type {(affine: Affine, point: Point) => Point} */
export const through = ([a, b, c, d, e, f], [x, y]) => [a * x + c * y + e, b * x + d * y + f];

/** @type {(affine: Affine) => Affine} */
export function inverse([a, b, c, d, e, f]) {
  const area = a * d - b * c;
  return [d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area];
}

/** @type {(affine: Affine) => number} How much longer it makes a length, on average. */
export const stretchOf = ([a, b, c, d]) => Math.sqrt(Math.abs(a * d - b * c));
