/** Spares the layout of a part of the board that is as it was the day before. */

/**
 * Gives a function that draws its data, unless that is the same as last time.
 * @template T
 * @param {(data: T) => void} draw
 * @returns {(data: T) => void}
 */
export function onChange(draw) {
  /** @type {string | undefined} */
  let drawn;
  return (data) => {
    const text = JSON.stringify([data]);
    if (text !== drawn) draw(data);
    drawn = text;
  };
}
