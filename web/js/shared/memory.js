/** Small things to remember, on the device or in this tab. Where storage fails, they last until the page is unloaded. */

import { embedded, root } from "./site.js";

/** @typedef {"localStorage" | "sessionStorage"} Place */

/** What storage has not taken. An embed has nothing else. */
/** @type {Map<string, unknown>} */
const unstored = new Map();

/** @param {string} name */
const keyOf = (name) =>
  ["theme", "lang"].includes(name) ? `farstride:${name}` : `farstride:${new URL(root).pathname}:${name}`;

/**
 * @param {string} name
 * @param {Place} [place]
 * @returns {any}
 */
export function recall(name, place = "localStorage") {
  if (embedded || unstored.has(place + name)) return unstored.get(place + name);
  try {
    return JSON.parse(window[place].getItem(keyOf(name)) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {Place} [place]
 * @returns {boolean} Whether it will outlast a reload.
 */
export function remember(name, value, place = "localStorage") {
  unstored.set(place + name, value);
  if (embedded) return false;
  try {
    window[place].setItem(keyOf(name), JSON.stringify(value));
    return unstored.delete(place + name); // so that a later change in another tab is seen
  } catch {
    return false;
  }
}

/**
 * What a game's calculators remember. `calculator/state.js` says what that is.
 * @param {string} game
 * @returns {import("../calculator/state.js").Memory}
 */
export function memoryOf(game) {
  return { device: { ...recall(`typed:${game}`) }, tab: { ...recall(`shown:${game}`, "sessionStorage") } };
}

/**
 * @param {string} game
 * @param {(memory: ReturnType<typeof memoryOf>) => ReturnType<typeof memoryOf>} change
 */
export function changeMemory(game, change) {
  const before = memoryOf(game);
  const { device, tab } = change(before);
  if (device !== before.device) remember(`typed:${game}`, device);
  remember(`shown:${game}`, tab, "sessionStorage");
}
