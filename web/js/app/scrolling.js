/** Back and Forward come to where a page was left. The browser can't see to that, since a view is drawn late. */

/** @type {Map<string, number>} By address. */
const scrolls = new Map();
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
