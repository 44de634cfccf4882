/** Files to and from the user's device. */

import { handOver } from "./handover.js";

const TYPES = {
  json: "application/json",
  md: "text/markdown",
  csv: "text/csv",
  txt: "text/plain",
  yaml: "application/yaml",
  png: "image/png",
  html: "text/html",
  zip: "application/zip",
};

/**
 * @param {string} name Without its ending. Anything that a file system might refuse is replaced.
 * @param {keyof typeof TYPES} ending
 * @param {string | Blob} text
 */
export function namedFile(name, ending, text) {
  const safe =
    name
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 60) || "farstride";
  // Excel reads a CSV as UTF-8 only if it starts with a byte-order mark.
  return new File([ending === "csv" ? "\ufeff" : "", text], `${safe}.${ending}`, { type: TYPES[ending] });
}

/**
 * Gives the user a file, and resolves to whether they took it.
 * @param {Parameters<typeof namedFile>} file
 */
export const download = (...file) => handOver([namedFile(...file)]);

/**
 * The text of a file in UTF-8, or in UTF-16 with a byte-order mark. Throws for any other, rather than garble its names.
 * `FileReader` would read the mark itself, but it can't refuse: it puts in U+FFFD, which a good save may hold too.
 * @param {Blob} file
 */
export async function readText(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

/** @type {(file: Blob) => Promise<string>} */
export function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
