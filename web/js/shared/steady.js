/** Keeps the control under the user's thumb in place while what is above it changes height. */

const ANCHORS = ".field, .dice, .steady";
/** Longer than a double tap, whose second half must find the control where it was. */
const HOLD_MS = 700;

/**
 * @param {HTMLElement} area Where the user's taps and keys are watched.
 * @param {HTMLElement} filler Above the controls. It keeps its height where the page can't scroll any further.
 * @returns {(change: () => void, isLast?: boolean) => void} After the last change of a run, the filler closes up.
 */
export function steadier(area, filler) {
  /** @type {Element | null} */
  let anchor = null;
  for (const type of ["click", "input", "keydown"]) {
    const note = (/** @type {Event} */ { target }) => {
      anchor = target instanceof Element ? target.closest(ANCHORS) : null;
    };
    area.addEventListener(type, note, { capture: true });
  }
  const top = () => (anchor?.getClientRects().length ? anchor.getBoundingClientRect().top : undefined);

  let closing = 0;

  function closeUp() {
    const { minHeight } = filler.style;
    filler.style.minHeight = "";
    if (!matchMedia("(prefers-reduced-motion)").matches)
      filler.animate({ minHeight: [minHeight, "0px"] }, 300);
  }

  return (change, isLast = false) => {
    clearTimeout(closing);
    const before = top();
    filler.style.minHeight = "";
    change();
    const drift = () => (before === undefined ? 0 : (top() ?? before) - before);
    scrollBy(0, drift());
    const left = drift();
    if (left > -1) return;
    filler.style.minHeight = `${filler.offsetHeight - left}px`;
    if (drift() === left)
      filler.style.minHeight = ""; // it is beside the control, not above it
    else if (isLast) closing = window.setTimeout(closeUp, HOLD_MS);
  };
}
