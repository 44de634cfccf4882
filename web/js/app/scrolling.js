/** Back and a reload come to where a page was left. The browser can't see to that, since a view is drawn late. */

import { recall, remember } from "../shared/memory.js";

/** @type {Map<string, number>} By address. */
const scrolls = new Map();
const [entry] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
if (entry?.type === "reload") scrolls.set(location.href, recall("scroll", "sessionStorage") ?? 0);
addEventListener("pagehide", () => remember("scroll", scrollY, "sessionStorage"));

const GIVE_UP_MS = 3000;

export const noteScroll = () => scrolls.set(location.href, scrollY);

/** @param {string} href */
export const scrollAt = (href) => scrolls.get(href);

/**
 * Holds the place while the view is filled in, until the user does anything.
 * @param {number} top
 * @param {AbortSignal} left
 */
export function restoreScroll(top, left) {
  const growth = new ResizeObserver(() => scrollTo({ top, behavior: "instant" }));
  growth.observe(document.body);
  const stop = () => growth.disconnect();
  for (const type of ["pointerdown", "wheel", "keydown"]) addEventListener(type, stop, { once: true });
  left.addEventListener("abort", stop);
  setTimeout(stop, GIVE_UP_MS);
}
