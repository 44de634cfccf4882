/** The journal, on the page and as a file. */

import { MARKDOWN, write } from "../share/markup.js";
import { csv } from "../shared/csv.js";
import { h } from "../shared/dom.js";
import { download } from "../shared/files.js";
import { _, about } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { marked, unmarked } from "../shared/markdown.js";

/** A file's name is cut at 60 characters, and must still say whose journal it is. */
const NAME_IN_A_TITLE = 30;

/**
 * Unchanged entries stay in place, so that a new day costs the layout of one.
 * @param {HTMLElement} more The button for earlier entries, shown while there are any.
 */
export function createJournal(more) {
  const list = h("ol", { class: "journal" });
  /** @type {Map<string, HTMLElement>} */
  let shown = new Map();
  return {
    element: h("div", { class: "stack" }, list, more),
    /** @param {Pick<Board, "journal" | "earlier">} board */
    show({ journal, earlier }) {
      more.hidden = !earlier;
      const before = shown;
      shown = new Map();
      for (const entry of journal) {
        let key = JSON.stringify(entry);
        while (shown.has(key)) key += "+";
        shown.set(key, before.get(key) ?? journalEntry(entry));
      }
      for (const [key, item] of before) if (!shown.has(key)) item.remove();
      let next = list.firstChild;
      for (const item of shown.values()) {
        if (item === next) next = item.nextSibling;
        else list.insertBefore(item, next);
      }
    },
  };
}

/** @param {PlayEntry} entry */
export function journalEntry({
  title,
  icon: name,
  text,
  tone,
  secret,
  lines = [],
  finds = [],
  secrets = [],
  remarks = [],
  rolls = [],
}) {
  const hidden = (/** @type {string} */ line) =>
    h(
      "p",
      { class: "secret" },
      icon("blind"),
      h("span", { class: "unseen" }, _("Only for the referee")),
      line,
    );
  return h(
    "li",
    { class: title ? "day" : "aside-entry", "data-tone": tone },
    h("span", { class: "entry-icon" }, icon(name)),
    h(
      "div",
      {},
      secret ? hidden(text) : h("p", {}, title && h("strong", {}, title), title && " ", text),
      remarks.length > 0 && h("p", {}, remarks.join(" ")),
      secrets.map(hidden),
      lines.map((line) => h("p", { class: "happening" }, line)),
      finds.map((line) => h("p", { class: "find" }, marked(line))),
      rolls.length > 0 && h("p", { class: "help" }, _("Dice: {rolls}", { rolls: rolls.join(" · ") })),
    ),
  );
}

/**
 * @param {string} name
 * @param {PlayEntry[]} newestFirst
 * @param {"md" | "csv"} ending
 */
export function exportJournal(name, newestFirst, ending) {
  const entries = [...newestFirst].reverse();
  const kept = (/** @type {string} */ text) => about(_("Only for the referee"), text);
  const said = (/** @type {PlayEntry} */ { text, secret }) => (secret ? kept(text) : text);
  const details = (
    /** @type {PlayEntry} */ { lines = [], finds = [], secrets = [], remarks = [], rolls = [] },
  ) =>
    [
      ...remarks,
      ...secrets.map(kept),
      ...lines,
      ...finds.map(unmarked),
      rolls.length > 0 ? kept(_("Dice: {rolls}", { rolls: rolls.join("; ") })) : "",
    ].filter(Boolean);
  if (ending === "csv") {
    const rows = entries.map((entry) => [String(entry.day), said(entry), details(entry).join(" ")]);
    return download(name, ending, csv([[_("Day"), _("What happened"), _("Details")], ...rows], [0]));
  }
  const blocks = entries.flatMap((entry) => [
    ...(entry.title ? [{ title: entry.title }] : []),
    { text: said(entry) },
    { list: details(entry) },
  ]);
  return download(name, ending, `${write([{ title: name }, ...blocks], MARKDOWN)}\n`);
}

/** @type {(save: string, audience: PlayRequest["audience"]) => string} */
export function journalTitle(save, audience) {
  const name = save.slice(0, NAME_IN_A_TITLE);
  return audience === "players"
    ? _("{name}: the players' journal", { name })
    : _("{name}: the referee's journal", { name });
}
