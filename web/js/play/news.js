/** Brings a day's happenings and open questions into view, however far from them the tap that caused them was. */

/** In px: the room that is left above and below them. */
const MARGIN = 10;

/**
 * Gives a function to call after each redraw. It scrolls only when an action has added something, so that the buttons
 * stay under the thumb through a run of quiet days, or of undos.
 * @param {HTMLElement} headline It sticks to the top of the screen, and so covers whatever is there.
 * @param {HTMLElement} news Holds the happenings and notices.
 * @returns {(day: number | undefined, acted: boolean) => void}
 */
export function createNewsWatch(headline, news) {
  /** @type {string[]} */
  let known = [];
  return (day, acted) => {
    const before = known;
    // A warning is news once. What happens, and a question with buttons, is news again on another day.
    known = [...news.querySelectorAll(".happening, .notice, .hex-card")].map((one) =>
      one.matches(".notice:not(:has(button))") ? `${one.textContent}` : `${day} ${one.textContent}`,
    );
    if (!acted || known.every((one) => before.includes(one))) return;
    const { top, bottom } = news.getBoundingClientRect();
    const covered = Number.parseFloat(getComputedStyle(headline).top) + headline.offsetHeight;
    scrollBy(0, Math.min(Math.max(bottom + MARGIN - innerHeight, 0), top - MARGIN - covered));
  };
}
