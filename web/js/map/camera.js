/** Which part of a map's plane is on the canvas. */

import { areaOf } from "./geometry.js";

/** In pixels to a hex's side. */
const CLOSEST = 70;
export const ROOMY = 27;

/** @type {(at: number, low: number, high: number) => number} Bounds that cross give their middle. */
const nearest = (at, low, high) => (low > high ? (low + high) / 2 : Math.min(Math.max(at, low), high));

/** @type {(at: number, low: number, high: number, shift: number) => number} The bounds hold with or without the shift. */
const within = (at, low, high, shift) => nearest(at, low - Math.max(shift, 0), high - Math.min(shift, 0));

/**
 * @param {() => Area | undefined} whole All that there is to look at.
 * @param {() => void} moved
 * @param {() => Area} covered How many pixels at each edge of the canvas lie under something else.
 */
export function createCamera(whole, moved, covered) {
  /** The point in the middle of the canvas, and the pixels to a hex's side. */
  const eye = { x: 0, y: 0, scale: 0 };
  const size = { width: 0, height: 0 };

  /** @type {(point: Point) => Point} */
  const onMap = ([x, y]) => [
    eye.x + (x - size.width / 2) / eye.scale,
    eye.y + (y - size.height / 2) / eye.scale,
  ];

  /** @returns {Area} The pixels that nothing covers. */
  function clearPart() {
    const { left, top, right, bottom } = covered();
    return {
      left,
      top,
      right: Math.max(size.width - right, left + 1),
      bottom: Math.max(size.height - bottom, top + 1),
    };
  }

  /** @param {Area} area */
  function scaleFor({ left, top, right, bottom }) {
    const clear = clearPart();
    return Math.min((clear.right - clear.left) / (right - left), (clear.bottom - clear.top) / (bottom - top));
  }

  /** @param {number} scale */
  function bounded(scale, area = whole()) {
    const fits = area
      ? Math.min(size.width / (area.right - area.left), size.height / (area.bottom - area.top))
      : 1;
    return Math.min(Math.max(scale, 0.5 * fits), CLOSEST);
  }

  /** @param {Partial<typeof eye>} next */
  function look({ x = eye.x, y = eye.y, scale = eye.scale }) {
    const area = whole();
    if (!area) return;
    eye.scale = bounded(scale);
    // An edge of the map may be brought to the middle of the canvas, or of its clear part.
    const [acrossBy, downBy] = offCentre();
    eye.x = within(x, area.left, area.right, acrossBy / eye.scale);
    eye.y = within(y, area.top, area.bottom, downBy / eye.scale);
    moved();
  }

  /** @returns {Point} From the middle of the canvas to that of its clear part, in pixels. */
  function offCentre() {
    const { left, top, right, bottom } = clearPart();
    return [(left + right - size.width) / 2, (top + bottom - size.height) / 2];
  }

  /** @type {(area: Area, closest?: number) => void} Shows an area in the clear part, with as little blank as can be. */
  function frame(area, closest = 1.6 * ROOMY) {
    const [scale, clear, all = area] = [bounded(Math.min(scaleFor(area), closest)), clearPart(), whole()];
    /** @type {(low: "left" | "top", high: "right" | "bottom", length: number) => number} */
    function middle(low, high, length) {
      const half = length / 2 / scale;
      const [first, last] = [area[high] - clear[high] / scale + half, area[low] - clear[low] / scale + half];
      const full = nearest((first + last) / 2, all[low] + half, all[high] - half);
      return nearest(full, first, last);
    }
    look({ x: middle("left", "right", size.width), y: middle("top", "bottom", size.height), scale });
  }

  return {
    eye,
    size,
    onMap,
    scaleFor,
    look,
    frame,
    inView: () => areaOf([onMap([0, 0]), onMap([size.width, size.height])], 0),
    /** @param {Area} area Whether all of it is in the clear part. */
    shows({ left, top, right, bottom }) {
      const clear = clearPart();
      const [first, last] = [onMap([clear.left, clear.top]), onMap([clear.right, clear.bottom])];
      return left >= first[0] && top >= first[1] && right <= last[0] && bottom <= last[1];
    },
    /** @type {(factor: number, about?: Point) => void} */
    zoom(
      factor,
      about = /** @type {Point} */ ([size.width / 2 + offCentre()[0], size.height / 2 + offCentre()[1]]),
    ) {
      const [[x, y], scale] = [onMap(about), bounded(eye.scale * factor)];
      look({
        scale,
        x: x - (about[0] - size.width / 2) / scale,
        y: y - (about[1] - size.height / 2) / scale,
      });
    },
  };
}
