/** Turns fingers and the mouse into taps, strokes, pans and pinches. Points are in pixels from the element's corner. */

const SLOP = 8;

/**
 * @typedef {object} Gestures
 * @property {(at: Point) => void} tap
 * @property {(by: Point) => void} pan
 * @property {(factor: number, about: Point) => void} zoom
 * @property {() => boolean} paints Whether one finger paints. Two still pan.
 * @property {(at: Point) => void} paint
 * @property {(kept: boolean) => void} lift
 */

/**
 * @param {HTMLElement} element
 * @param {Gestures} on
 */
export function listen(element, on) {
  /** @type {Map<number, Point>} */
  const down = new Map();
  /** @type {Point} */
  let start = [0, 0];
  /** @type {"tap" | "pan" | "paint"} */
  let doing = "tap";

  /** @type {(event: MouseEvent) => Point} */
  const pointOf = ({ clientX, clientY }) => {
    const { left, top } = element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  /** @type {(a: Point, b: Point) => number} */
  const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

  element.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    element.setPointerCapture(event.pointerId);
    start = pointOf(event);
    down.set(event.pointerId, start);
    if (down.size > 1 && doing === "paint") on.lift(false);
    doing = down.size > 1 || event.button || event.shiftKey ? "pan" : on.paints() ? "paint" : "tap";
    if (doing === "paint") on.paint(start);
  });

  element.addEventListener("pointermove", (event) => {
    const [before, now] = [down.get(event.pointerId), pointOf(event)];
    if (!before || (doing === "tap" && gap(start, now) < SLOP)) return;
    down.set(event.pointerId, now);
    if (doing === "paint") return on.paint(now);
    doing = "pan";
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (other)
      on.zoom(Math.max(gap(now, other), 1) / Math.max(gap(before, other), 1), [
        (before[0] + other[0]) / 2,
        (before[1] + other[1]) / 2,
      ]);
    on.pan([(now[0] - before[0]) / down.size, (now[1] - before[1]) / down.size]);
  });

  /** @param {PointerEvent} event */
  function release({ pointerId, type }) {
    if (!down.delete(pointerId)) return;
    if (doing === "paint") on.lift(type === "pointerup");
    if (doing === "tap" && type === "pointerup") on.tap(start);
  }
  element.addEventListener("pointerup", release);
  element.addEventListener("pointercancel", release);
  // A tap may open a sheet, which the click that follows it would then land on.
  element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  // The wheel scrolls the page until the map has been clicked. A touchpad's pinch comes with Ctrl.
  const wheel = (/** @type {WheelEvent} */ event) => {
    if (!event.ctrlKey && document.activeElement !== element) return;
    event.preventDefault();
    on.zoom(2 ** (-Math.max(Math.min(event.deltaY, 40), -40) / 120), pointOf(event));
  };
  element.addEventListener("wheel", wheel, { passive: false });
}
