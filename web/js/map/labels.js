/** Finds room for a map's labels, clear of each other and of the markers. Lengths are in hex sides. */

import { areaOf } from "./geometry.js";

/** From one line of a label to the next, in sizes of its type. */
export const LEADING = 1.1;
const [MOST_ON_SCREEN, LONGEST_ON_SCREEN] = [120, 28];
/** In characters: an exported label is broken into lines of about this length. */
const LINE = 12;
/** From a hex's middle to its label, which leaves a place's symbol in sight. */
const CLEARANCE = 0.52;
/** @type {Point[]} The sides of its hex that a label tries, in turn. */
const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [0.8, 0.8],
  [-0.8, 0.8],
  [0.8, -0.8],
  [-0.8, -0.8],
];
/** How much further out an exported label may go, with a line back to its hex. */
const DETOURS = [0, 0.5, 1, 1.6, 2.4];

/**
 * @param {{at: Point, text: string}[]} labels
 * @param {object} page
 * @param {Area} page.area What is in view.
 * @param {Area[]} page.markers
 * @param {number} page.size Of the type.
 * @param {(text: string) => number} page.measure
 * @param {boolean} page.whole Every label is placed, in full. Otherwise those with no room wait for a closer zoom.
 * @returns {{at: Point, lines: string[], box: Area, leader?: Point[]}[]}
 */
export function placeLabels(labels, { area, markers, size, measure, whole }) {
  const taken = createBoxes(8 * size);
  for (const marker of markers) taken.add(marker);
  const inView = labels.filter(({ at }) => overlap(areaOf([at], 0.01), area));
  const fromMiddle = (/** @type {{at: Point}} */ { at: [x, y] }) =>
    Math.hypot(2 * x - area.left - area.right, 2 * y - area.top - area.bottom);
  if (!whole && inView.length > MOST_ON_SCREEN)
    inView.sort((one, other) => fromMiddle(one) - fromMiddle(other));
  const placed = [];
  for (const { at, text } of inView) {
    const lines = whole ? wrapped(text) : [shortened(text)];
    const [halfWidth, halfHeight] = [
      (Math.max(...lines.map(measure)) + size / 2) / 2,
      (lines.length * LEADING * size) / 2,
    ];
    const under = markers.filter((marker) => overlap(marker, areaOf([at], 0.01)));
    const clearance = Math.max(CLEARANCE, ...under.map(({ top, bottom }) => 0.52 * (bottom - top)));
    /** @type {(side: Point, detour: number) => ReturnType<typeof placeLabels>[number]} */
    const spot = ([dx, dy], detour) => {
      const end = [at[0] + dx * (clearance + detour), at[1] + dy * (clearance + detour)];
      const x = within(
        Number(end[0]) + Math.sign(dx) * halfWidth,
        area.left + halfWidth,
        area.right - halfWidth,
      );
      const y = within(
        Number(end[1]) + Math.sign(dy) * halfHeight,
        area.top + halfHeight,
        area.bottom - halfHeight,
      );
      const box = { left: x - halfWidth, top: y - halfHeight, right: x + halfWidth, bottom: y + halfHeight };
      /** @type {Point} */
      const nearest = [within(at[0], box.left, box.right), within(at[1], box.top, box.bottom)];
      return {
        at: [x, y],
        lines,
        box,
        leader: detour ? [[at[0] + dx * clearance, at[1] + dy * clearance], nearest] : undefined,
      };
    };
    const spots = whole
      ? DETOURS.flatMap((detour) => SIDES.map((side) => spot(side, detour)))
      : SIDES.slice(0, 4).map((side) => spot(side, 0));
    const found = spots.find(({ box }) => !taken.meets(box)) ?? (whole ? spots[0] : undefined);
    if (!found) continue;
    taken.add(found.box);
    if (placed.push(found) === MOST_ON_SCREEN && !whole) break;
  }
  return placed;
}

/** @type {(value: number, low: number, high: number) => number} */
const within = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(a: Area, b: Area) => boolean} */
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** @param {string} text */
const shortened = (text) =>
  text.length > LONGEST_ON_SCREEN ? `${text.slice(0, LONGEST_ON_SCREEN - 1)}…` : text;

/** @param {string} text */
function wrapped(text) {
  const longest = Math.max(LINE, 2 * Math.sqrt(text.length));
  /** @type {string[]} */
  const lines = [];
  for (const word of text.split(" ")) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < longest)
      lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

/**
 * Boxes, filed by the squares that they touch, so that a new one is compared only with those near it.
 * @param {number} side Of a square.
 */
function createBoxes(side) {
  /** @type {Map<string, Area[]>} */
  const squares = new Map();
  /** @param {Area} box */
  function keysOf({ left, top, right, bottom }) {
    const keys = [];
    for (let i = Math.floor(left / side); i * side <= right; i += 1)
      for (let j = Math.floor(top / side); j * side <= bottom; j += 1) keys.push(`${i} ${j}`);
    return keys;
  }
  return {
    /** @param {Area} box */
    add(box) {
      for (const key of keysOf(box)) squares.set(key, [...(squares.get(key) ?? []), box]);
    },
    /** @param {Area} box */
    meets: (box) => keysOf(box).some((key) => squares.get(key)?.some((other) => overlap(box, other))),
  };
}
