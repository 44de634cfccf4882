/** Figures on the reference page: each can be tapped to change it, and one that a pack has changed says so. */

import { h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { embedded } from "../shared/site.js";

/**
 * The page listens for taps on anything that has a `data-path`.
 * @param {import("../shared/dom.js").Child[]} content
 * @param {string | null | undefined} path
 * @param {string | null | undefined} was The book's words, if it has others. They are empty for a row that it lacks.
 * @param {string} place Tells it from all others, so that it keeps the focus.
 */
export function figure(content, path, was, place) {
  const isChanged = typeof was === "string";
  const marked = isChanged ? "book-figure changed" : "book-figure";
  return [
    path && !embedded
      ? h("button", { type: "button", class: marked, "data-path": path, "data-focus": place }, content)
      : h("span", { class: isChanged && "changed" }, content),
    isChanged &&
      h("small", { class: "was" }, " ", was ? _("(book: {figure})", { figure: was }) : _("(added)")),
  ];
}

/** @type {(text: string, figures: TextFigure[], place: string) => import("../shared/dom.js").Child[]} */
export function withFigures(text, figures, place) {
  let done = 0;
  const parts = figures.flatMap(([start, end, path, was], at) => {
    const before = text.slice(done, start);
    done = end;
    return [before, ...figure([text.slice(start, end)], path, was, `${place} ${at}`)];
  });
  return [...parts, text.slice(done)];
}
