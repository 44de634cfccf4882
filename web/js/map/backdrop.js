/** A backdrop is the user's own picture of a map, which lies under the hexes. This decodes one, and draws it. */

import { inverse, stretchOf, through } from "./affine.js";

/** In pixels: a picture is halved until its longer side is no more than this. */
const SMALLEST = 512;

/**
 * A picture shrunk by more than half in one go is slow to draw and full of sparkles, so each half size is kept.
 * @param {Blob} file
 * @returns {Promise<Pyramid>}
 */
export async function decode(file) {
  /** @type {Pyramid} */
  const levels = [await createImageBitmap(file)];
  /** @type {ImageBitmap | HTMLCanvasElement} */
  let last = levels[0];
  while (Math.max(last.width, last.height) > SMALLEST) {
    const half = document.createElement("canvas");
    [half.width, half.height] = [Math.ceil(last.width / 2), Math.ceil(last.height / 2)];
    half.getContext("2d")?.drawImage(last, 0, 0, half.width, half.height);
    levels.push(half);
    last = half;
    await new Promise((resolve) => setTimeout(resolve)); // lets the page draw a frame
  }
  return levels;
}

/**
 * @param {Pyramid} levels
 * @param {Affine} fit From the picture's pixels to the plane.
 */
export function placed(levels, fit) {
  const [{ width, height }, back] = [levels[0], inverse(fit)];
  /** @type {Point[]} */
  const corners = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
  return {
    levels,
    fit,
    corners: corners.map((corner) => through(fit, corner)),
    /** @param {Point} point In the plane. */
    covers(point) {
      const [x, y] = through(back, point);
      return x >= 0 && y >= 0 && x <= width && y <= height;
    },
  };
}

/**
 * @param {Pen} pen Scaled to the plane.
 * @param {Pick<LoadedBackdrop, "levels" | "fit">} backdrop
 * @param {boolean} [roughly] It only stands in for a frame or two.
 */
export function drawBackdrop(pen, { levels, fit }, roughly = false) {
  const [whole] = levels;
  const needed = whole.width * stretchOf(fit) * Math.abs(pen.getTransform().a);
  const level = levels.filter(({ width }) => width >= needed).at(-1) ?? whole;
  pen.save();
  pen.transform(...fit);
  pen.imageSmoothingEnabled = !roughly;
  pen.fillStyle = "#fff"; // for a picture that is black lines on nothing
  pen.fillRect(0, 0, whole.width, whole.height);
  pen.drawImage(level, 0, 0, whole.width, whole.height);
  pen.restore();
}
