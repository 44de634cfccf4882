/** The little Markdown that a key may have. It is built as elements, so HTML in a text stays text. */

import { h } from "./dom.js";

/** Each is bounded, so that a text full of unclosed marks takes no longer than any other. */
const MARKS = new RegExp(
  [
    /\*\*(?<strong>[^*\s][^*\n]{0,400}?)\*\*/,
    /(?<![\p{L}\p{N}*_])(?<mark>[*_])(?<em>[^*_\s][^*_\n]{0,400}?)\k<mark>(?![\p{L}\p{N}])/u,
    /`(?<code>[^`\n]{1,400})`/,
    /!?\[\[(?:[^[\]|\n]{1,200}\|)?(?<note>[^[\]\n]{1,200})\]\]/,
    /!?\[(?<link>[^[\]\n]{1,200})\]\([^()\s]{1,400}\)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);

/**
 * Bold, italics and code are shown as such. A link is shown as its words.
 * @param {string} text
 * @returns {(string | HTMLElement)[]}
 */
export function marked(text) {
  const parts = [];
  let done = 0;
  for (const { index, groups = {}, 0: whole } of text.matchAll(MARKS)) {
    const tag = /** @type {const} */ (["strong", "em", "code"]).find((name) => groups[name]);
    parts.push(text.slice(done, index), tag ? h(tag, {}, groups[tag]) : (groups.note ?? groups.link ?? ""));
    done = index + whole.length;
  }
  return [...parts, text.slice(done)];
}

/** @param {string} text */
export const unmarked = (text) => h("span", {}, marked(text)).textContent;
