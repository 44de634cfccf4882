/** Gives a traced picture's hexes their numbers, and makes them a map. */

import { centre, hexAt, hexName, upright } from "../map/geometry.js";
import { OFF_MAP } from "./sheet.js";

/** @typedef {import("./sheet.js").Sheet} Sheet */
/**
 * @typedef {object} Numbering One hex's number doesn't settle the others': the next column may start above or below it.
 * @property {Point} marked The number of the hex that was marked first.
 * @property {boolean} swapped The odd columns are the lower ones, or the odd rows are further right.
 */

/** @type {(sheet: Sheet, numbering: Numbering, hex: Point) => Point} */
export function numberOf({ picture }, { marked, swapped }, hex) {
  const numbered = { ...picture, swapped };
  const [[x, y], [dx, dy]] = [centre(picture, hex), centre(numbered, marked)];
  return hexAt(numbered, [x + dx, y + dy]);
}

/**
 * What the user has said, and for the rest a guess: the map starts at 0101, and its columns start in the same row.
 * @param {Sheet} sheet
 * @param {string[]} keys Each hex's.
 * @param {Partial<Numbering>} said
 * @returns {Numbering}
 */
export function numberingOf(sheet, keys, said) {
  const { picture } = sheet;
  const kept = sheet.hexes.filter((_hex, place) => keys[place] !== OFF_MAP);
  const guesses = [false, true].map((markedIsLower) => {
    /** @type {Map<number, number>} Each column's first row. */
    const starts = new Map();
    for (const hex of kept) {
      const [column, row] = upright(
        picture,
        ...numberOf(sheet, { marked: [0, 0], swapped: !markedIsLower }, hex),
      );
      starts.set(column, Math.min(starts.get(column) ?? row, row));
    }
    const rows = [...starts.values()];
    const level = Math.max(...[...new Set(rows)].map((row) => rows.filter((other) => other === row).length));
    const marked = said.marked ?? upright(picture, 1 - Math.min(...starts.keys()), 1 - Math.min(...rows));
    const isOdd = upright(picture, ...marked)[0] % 2 !== 0;
    return { marked, swapped: isOdd === markedIsLower, level };
  });
  const [best] = guesses
    .filter(({ swapped }) => swapped === (said.swapped ?? swapped))
    .sort((a, b) => b.level - a.level || Number(a.swapped) - Number(b.swapped));
  return { marked: best?.marked ?? [1, 1], swapped: best?.swapped ?? false };
}

/**
 * The traced map for Python, and the fit of its picture.
 * @type {(sheet: Sheet, keys: string[], numbering: Numbering) => {traced: Values, fit: Affine}}
 */
export function finished(sheet, keys, numbering) {
  /** @type {Map<string, string[]>} */
  const names = new Map(keys.filter((key) => key !== OFF_MAP).map((key) => [key, []]));
  for (const [place, hex] of sheet.hexes.entries())
    names.get(String(keys[place]))?.push(hexName(numberOf(sheet, numbering, hex)));
  const { marked, swapped } = numbering;
  const [x, y] = centre({ ...sheet.picture, swapped }, marked);
  const [a, b, c, d, e, f] = sheet.fit;
  const grounds = [...names].map(([words, all]) => ({ words, hexes: all.join(" ") }));
  return { traced: { pointy: sheet.picture.pointy, swapped, grounds }, fit: [a, b, c, d, e + x, f + y] };
}

/**
 * A hex's number as a map prints it: `0304`, `03.04` or `3, 4`.
 * @type {(text: string) => Point | undefined}
 */
export function printedHex(text) {
  const found =
    /^(-?\d\d)(-?\d\d)$/.exec(text.trim()) ?? /^(-?\d{1,3})[.,; ] ?(-?\d{1,3})$/.exec(text.trim());
  return found ? [Number(found[1]), Number(found[2])] : undefined;
}
