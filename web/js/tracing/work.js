/** A picture that is being traced: what the user has marked on it so far, and what follows from that. */

import { through } from "../map/affine.js";
import { hexAt } from "../map/geometry.js";
import { recall, remember } from "../shared/memory.js";
import { layGrid } from "./sheet.js";
import { surveyHexes } from "./survey.js";

/**
 * @typedef {object} Draft Its points are pixels of the picture, so that they outlast a change of grid.
 * @property {string} picture Its id.
 * @property {string} page Where it is traced. Another game has other terrains and units.
 * @property {number} step
 * @property {boolean} gridless The picture has no hexes of its own.
 * @property {Point[]} marks Two neighbouring hexes, or the ends of a known distance.
 * @property {import("./grid-fit.js").Grid} [grid]
 * @property {boolean} [snapped] The grid is the picture's own.
 * @property {{at: Point, key: string}[]} examples
 * @property {{between: string, across: string, unit: string, pointy: boolean}} scale As it was typed.
 * @property {string} [number] What is printed in the first marked hex.
 * @property {boolean} [swapped] As in a numbering.
 */

/** Until there is a grid, the viewer has an unseen one, whose side goes this many times into the picture. */
const UNSEEN_SIDES = 240;

/**
 * The last draft is remembered, so the same picture goes on where it was left, even after a reload.
 * @param {string} picture Its id.
 * @param {Pyramid} levels
 * @param {string} across The game's usual width of a hex.
 * @param {() => void} changed
 */
export function createWork(picture, levels, across, changed) {
  const [whole] = levels;
  const side = Math.max(whole.width, whole.height) / UNSEEN_SIDES;
  /** @type {import("./grid-fit.js").Grid} */
  const unseen = { pointy: false, toPicture: [side, 0, 0, side, 0, 0] };
  const [last, page] = [recall("tracing"), location.pathname];
  /** @type {Draft} */
  let draft =
    last?.picture === picture && last.page === page
      ? last
      : {
          picture,
          page,
          step: 0,
          gridless: false,
          marks: [],
          examples: [],
          scale: { between: "", across, unit: "", pointy: false },
        };
  /** @type {Draft[]} */
  const earlier = [];
  let sheet = layGrid(whole, draft.grid ?? unseen);
  /** @type {ReturnType<typeof surveyHexes> | undefined} */
  let survey;

  /** @param {Draft} next */
  function become(next) {
    if (next.grid !== draft.grid) [sheet, survey] = [layGrid(whole, next.grid ?? unseen), undefined];
    draft = next;
    remember("tracing", draft);
    changed();
  }

  /** @param {Point} pixel */
  const hexOf = (pixel) => hexAt(sheet.picture, through(sheet.fit, pixel));

  return {
    levels,
    hexOf,
    get draft() {
      return draft;
    },
    get sheet() {
      return sheet;
    },
    /** @param {Point} point In the plane. */
    pixelOf: (point) => through((draft.grid ?? unseen).toPicture, point),
    /** @param {Partial<Draft>} changes Made by a tap, which Undo takes back. */
    mark(changes) {
      earlier.push(draft);
      become({ ...draft, ...changes });
    },
    /** @param {Partial<Draft>} changes */
    set: (changes) => become({ ...draft, ...changes }),
    /** @param {number} step Undo stays within it. */
    goTo(step) {
      earlier.length = 0;
      become({ ...draft, step });
    },
    canUndo: () => earlier.length > 0,
    undo: () => become(earlier.pop() ?? draft),
    /** Each hex's terrain, in the order of the sheet's hexes. It is empty until there is an example. */
    async matches() {
      const examples = draft.examples.map(({ at, key }) => ({ hex: sheet.placeOf(hexOf(at)), key }));
      survey ??= surveyHexes(levels, draft.grid ?? unseen, sheet);
      return (await survey)(examples.filter(({ hex }) => hex >= 0));
    },
  };
}
