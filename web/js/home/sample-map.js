/** The front door's picture: a party's way across a hex map, into the fog. */

import { svg } from "../shared/dom.js";
import { outline } from "../shared/icons.js";

/** A letter for each hex. A capital is under fog. */
const ROWS = [
  "wwwgfhmmMMMMF",
  "wwgffhmmhMMFF",
  "wwgffhmmhHMFF",
  "wgggfhhghHFFS",
  "wtggsffghrFSS",
  "wwgssffggfFFH",
  "wwwgsgfggFFHM",
  "wwwwggggfFHHM",
];
/** @type {Record<string, string>} */
const GROUNDS = {
  w: "waves",
  g: "grass",
  f: "forest",
  h: "hills",
  m: "mountain",
  s: "swamp",
  t: "city",
  r: "tower",
};
/** The rows of the way, from column 1 on. The party has come as far as `REACHED`. */
const WAY = [4, 4, 3, 3, 3, 4, 4, 4, 4];
const REACHED = 6;
const RADIUS = 20;

/** @type {(column: number, row: number) => string} */
const centre = (column, row) =>
  `${1.5 * RADIUS * column} ${Math.sqrt(3) * RADIUS * (row + (column % 2) / 2)}`;

export function sampleMap() {
  const way = WAY.map((row, at) => centre(at + 1, row));
  const hexes = ROWS.flatMap((letters, row) =>
    [...letters].map((letter, column) =>
      svg(
        "g",
        {
          transform: `translate(${centre(column, row)})`,
          "data-ground": GROUNDS[letter] ?? "fog",
        },
        svg("path", { class: "sample-hex", d: "M-20 0l10-17.3h20L20 0 10 17.3h-20z" }),
        svg("path", {
          class: "sample-mark",
          d: outline(GROUNDS[letter.toLowerCase()]),
          transform: "scale(.75) translate(-12 -12)",
        }),
      ),
    ),
  );
  return svg(
    "svg",
    {
      class: "sample-map",
      viewBox: "0 30 340 200",
      preserveAspectRatio: "xMidYMid slice",
      "aria-hidden": "true",
    },
    hexes,
    svg("path", { class: "sample-way", d: `M${way.slice(0, REACHED + 1).join("L")}` }),
    svg("path", { class: "sample-way ahead", d: `M${way.slice(REACHED).join("L")}` }),
    svg(
      "g",
      { class: "sample-party", transform: `translate(${way[REACHED]})` },
      svg("circle", { r: 12 }),
      svg("path", { d: outline("people"), transform: "scale(.66) translate(-12 -12)" }),
    ),
  );
}
