/** Makes a double tap count once, even where the first tap has put another button under the finger. */

const SOON_MS = 500;
const NEAR_PX = 24;

/** @param {HTMLElement} area After a tap on a button here, a second one on the same spot does nothing. */
export function ignoreDoubleTaps(area) {
  area.addEventListener("click", (first) => {
    const byKeyboard = first.detail === 0;
    if (byKeyboard || !(first.target instanceof Element && first.target.closest("button"))) return;
    /** @param {MouseEvent} next */
    const judge = (next) => {
      if (!next.isTrusted) return; // the page's own, such as the one that opens a file picker
      const distance = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY);
      if (next.timeStamp - first.timeStamp > SOON_MS || distance > NEAR_PX)
        return removeEventListener("click", judge, true);
      next.preventDefault();
      next.stopPropagation();
    };
    addEventListener("click", judge, true);
  });
}
