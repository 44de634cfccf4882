/** Small preferences. Losing them does no harm, so a browser without storage keeps them for the visit only. */

import { embedded, root } from "./site.js";

/** @type {Map<string, unknown>} */
const visit = new Map();

/** @param {string} name */
const keyOf = (name) =>
  ["theme", "lang"].includes(name) ? `farstride:${name}` : `farstride:${new URL(root).pathname}:${name}`;

/**
 * @param {string} name
 * @returns {any}
 */
export function recall(name) {
  if (embedded || visit.has(name)) return visit.get(name);
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  visit.set(name, value);
  try {
    if (!embedded) localStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // It is kept in `visit`.
  }
}
