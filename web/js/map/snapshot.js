/** A map as a picture to keep. */

import { h } from "../shared/dom.js";
import { ROOMY } from "./camera.js";
import { drawMarks } from "./marks.js";

const LARGEST_PICTURE = 4000;

/**
 * @param {Land} land
 * @param {Marks} marks
 * @returns {Promise<Blob | null>} A PNG.
 */
export function snapshotOf(land, marks, area = land.area, paper = "#f5efe2") {
  const [across, down] = [area.right - area.left, area.bottom - area.top];
  const size = Math.min(2 * ROOMY, LARGEST_PICTURE / Math.max(across, down));
  const sheet = h("canvas", { width: Math.ceil(across * size), height: Math.ceil(down * size) });
  const pen = /** @type {Pen} */ (sheet.getContext("2d"));
  pen.setTransform(size, 0, 0, size, -area.left * size, -area.top * size);
  pen.fillStyle = paper;
  pen.fillRect(area.left, area.top, across + 1, down + 1);
  land.draw(pen, area, size / 2);
  drawMarks(pen, land.picture, marks, area, size / 2, true);
  return new Promise((resolve) => sheet.toBlob(resolve));
}
