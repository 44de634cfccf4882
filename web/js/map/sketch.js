/** A map at one pixel by two for each hex, which is drawn at once however large the map is. */

import { ACROSS, drop, upright } from "./geometry.js";

/** @type {(colour: string, light?: number) => number} From `#rrggbb` or `#rrggbbaa`. */
export function pixelOf(colour, light = 1) {
  const byte = (/** @type {number} */ at) => Number.parseInt(colour.slice(at, at + 2) || "ff", 16);
  const bytes = [byte(1) * light, byte(3) * light, byte(5) * light, byte(7)];
  return Number(new Uint32Array(new Uint8Array(bytes).buffer)[0]);
}

/**
 * @param {Picture} picture
 * @param {(cell: number) => number} pixel
 * @returns {(pen: Pen) => void} Draws it.
 */
export function createSketch(picture, pixel) {
  const [width, height] = upright(picture, picture.width, picture.height);
  const [left, top] = upright(picture, picture.left, picture.top);
  /** @type {HTMLCanvasElement | undefined} */
  let sketch;

  function make() {
    const image = new ImageData(width, 2 * height + 1);
    const pixels = new Uint32Array(image.data.buffer);
    for (let cell = 0; cell < picture.cells.length; cell += 1) {
      const [column, row] = upright(picture, Math.floor(cell / picture.height), cell % picture.height);
      const at = (2 * row + 2 * drop(picture, left + column)) * width + column;
      pixels[at] = pixel(cell);
      pixels[at + width] = Number(pixels[at]);
    }
    const canvas = Object.assign(document.createElement("canvas"), { width, height: image.height });
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return canvas;
  }

  return (pen) => {
    sketch ??= make();
    pen.save();
    if (picture.pointy) pen.transform(0, 1, 1, 0, 0, 0);
    pen.imageSmoothingEnabled = false;
    pen.drawImage(
      sketch,
      1.5 * (left - 0.5),
      ACROSS * (top - 0.5),
      1.5 * width,
      (ACROSS / 2) * sketch.height,
    );
    pen.restore();
  };
}
