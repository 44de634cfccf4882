/** Reads a picture's type and size from its header, so that one too large is refused before it is decoded. */

import { _ } from "../shared/i18n.js";

const [MOST_MEGABYTES, MOST_MEGAPIXELS, LONGEST_SIDE, SHORTEST_SIDE] = [30, 50, 16_000, 50];

/** @type {(view: DataView, at: number, text: string) => boolean} */
const has = (view, at, text) =>
  at + text.length <= view.byteLength &&
  [...text].every((letter, n) => view.getUint8(at + n) === letter.charCodeAt(0));

/**
 * @param {ArrayBuffer} bytes The first twelve will do.
 * @returns {"image/png" | "image/jpeg" | "image/webp" | undefined}
 */
export function typeOf(bytes) {
  const view = new DataView(bytes);
  if (has(view, 0, "\x89PNG")) return "image/png";
  if (has(view, 0, "\xff\xd8\xff")) return "image/jpeg";
  return has(view, 0, "RIFF") && has(view, 8, "WEBP") ? "image/webp" : undefined;
}

/** @param {number} size Throws an error whose message is for the user, if it is too many bytes. */
export function checkBytes(size) {
  if (size > MOST_MEGABYTES * 1e6)
    throw new Error(_("This file is over the limit of {n} MB.", { n: MOST_MEGABYTES }));
}

/**
 * Throws an error whose message is for the user, if the picture is damaged or outside the limits.
 * @param {ArrayBuffer} bytes
 */
export function inspect(bytes) {
  checkBytes(bytes.byteLength);
  const type = typeOf(bytes);
  let [width, height] = [0, 0];
  try {
    if (type) [width, height] = SIZES[type](new DataView(bytes));
  } catch {
    // The header runs off the end of the file.
  }
  if (!type || !width || !height)
    throw new Error(_("This picture is damaged or cut off, and can't be opened."));
  if (
    width * height > MOST_MEGAPIXELS * 1e6 ||
    Math.max(width, height) > LONGEST_SIDE ||
    Math.min(width, height) < SHORTEST_SIDE
  )
    throw new Error(
      _(
        "This picture is {width} × {height} pixels. A picture may have {n} million pixels, and {least} to {most} on a side.",
        { width, height, n: MOST_MEGAPIXELS, least: SHORTEST_SIDE, most: LONGEST_SIDE },
      ),
    );
  return { type, width, height };
}

/** @satisfies {Record<string, (view: DataView) => Point>} */
const SIZES = {
  "image/png": (view) => [view.getUint32(16), view.getUint32(20)],
  "image/jpeg"(view) {
    // Segments follow each other until a "start of frame": C0 to CF, but for three that mean something else.
    for (let at = 2; ; ) {
      const [lead, marker] = [view.getUint8(at), view.getUint8(at + 1)];
      if (lead !== 0xff || marker === 0xff) at += 1;
      else if (marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker))
        return [view.getUint16(at + 7), view.getUint16(at + 5)];
      else at += 2 + view.getUint16(at + 2);
    }
  },
  "image/webp"(view) {
    if (has(view, 12, "VP8X"))
      return [(view.getUint32(24, true) & 0xffffff) + 1, (view.getUint32(26, true) >>> 8) + 1];
    if (!has(view, 12, "VP8L")) return [view.getUint16(26, true) & 0x3fff, view.getUint16(28, true) & 0x3fff];
    const bits = view.getUint32(21, true);
    return [(bits & 0x3fff) + 1, ((bits >> 14) & 0x3fff) + 1];
  },
};
