/** Files to and from the user's device. */

import { h } from "./dom.js";
import { decimalMark } from "./i18n.js";

const TYPES = {
  json: "application/json",
  md: "text/markdown",
  csv: "text/csv",
  txt: "text/plain",
  yaml: "application/yaml",
  png: "image/png",
};

/**
 * @param {string} name Without its ending. Anything that a file system might refuse is replaced.
 * @param {keyof typeof TYPES} ending
 * @param {string | Blob} text
 */
export function download(name, ending, text) {
  const type = TYPES[ending];
  // Excel reads a CSV as UTF-8 only if it starts with a byte-order mark.
  const href = URL.createObjectURL(new Blob([ending === "csv" ? "\ufeff" : "", text], { type }));
  const safe =
    name
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 60) || "farstride";
  h("a", { href, download: `${safe}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * UTF-8, or UTF-16 with a byte-order mark. Throws for anything else, rather than garble its names.
 * @param {Blob} file
 */
export async function readText(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

/**
 * @param {string[][]} rows The first is the head.
 * @param {number[]} numbers The columns that hold numbers, as Python words them. All others stay text.
 */
export function csv(rows, numbers) {
  /** @type {(cell: string, isNumber: boolean) => string} */
  const written = (cell, isNumber) => {
    if (isNumber) return cell.replace(/\s/g, "").replace("−", "-");
    // A spreadsheet would run these as formulas, or turn them into numbers and dates.
    const guarded = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]|^[\d\s.,:/eE%-]+$/.test(cell) ? `'${cell}` : cell;
    return `"${guarded.replaceAll('"', '""')}"`;
  };
  const line = (/** @type {string[]} */ cells, /** @type {number} */ at) =>
    cells
      .map((cell, column) => written(cell, at > 0 && numbers.includes(column) && /^[−\d\s.,]+$/.test(cell)))
      .join(decimalMark === "," ? ";" : ","); // as a spreadsheet in that language expects
  return `${rows.map(line).join("\r\n")}\r\n`;
}
