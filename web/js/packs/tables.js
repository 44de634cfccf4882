/** The editor's side without YAML: the changes so far, the things to add, and every figure of the game. */

import { fill, h } from "../shared/dom.js";
import { _, ngettext } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { button, disclosure, iconButton } from "../shared/widgets.js";
import { editPart, removePart } from "./part-sheet.js";

/** @param {import("./part-sheet.js").Target} target */
export function createTables(target) {
  const [changes, element] = [h("div"), h("div", { class: "card stack pack-tables" })];
  /** @type {Set<string>} */
  const unfolded = new Set(target.game === "custom" ? ["paces", "terrain"] : []);

  /** @type {(adding: Adding, place: string) => HTMLElement} */
  const addButton = ({ path, label }, place) =>
    button(label, () => editPart(target, path), {
      icon: "plus",
      kind: "dashed",
      "data-focus": `${place} ${path}`,
    });

  /** @param {SectionEntry} entry */
  const entryButton = ({ path, label, summary, changed }) =>
    h(
      "button",
      { type: "button", class: "entry", "data-focus": path, onclick: () => editPart(target, path) },
      h("strong", {}, label),
      " ",
      h("span", { class: changed && "changed" }, changed && icon("pen"), summary),
    );

  /** @param {Section} section */
  function fold({ key, title, entries, adding }) {
    const count = entries.filter(({ changed }) => changed).length;
    const head = h(
      "span",
      {},
      title,
      " ",
      count > 0 && h("small", { class: "changed" }, ngettext("{n} change", "{n} changes", count)),
    );
    const body = h(
      "div",
      { class: "entries" },
      entries.map(entryButton),
      adding && addButton(adding, "fold"),
    );
    const element = disclosure(head, { open: unfolded.has(key) }, body);
    element.addEventListener("toggle", () => (element.open ? unfolded.add(key) : unfolded.delete(key)));
    return element;
  }

  /** @param {PackChange} change */
  const changeRow = ({ path, what, before, after }) =>
    h(
      "li",
      {},
      h(
        "button",
        {
          type: "button",
          class: "entry",
          "data-focus": `change ${path}`,
          onclick: () => editPart(target, path),
        },
        h("strong", {}, what),
        " ",
        h("span", {}, before !== "–" && `${before} → `, h("span", { class: "changed" }, after)),
      ),
      iconButton("close", _("Take back: {change}", { change: what }), () => removePart(target, path), {
        "data-focus": `undo ${path}`,
      }),
    );

  /** @param {Checked} checked */
  function show({ sections, adding, changes: listed }) {
    fill(
      changes,
      listed &&
        listed.length > 0 &&
        h("ul", { class: "changes", "aria-label": _("Changes") }, listed.map(changeRow)),
    );
    fill(
      element,
      adding.length > 0 &&
        h(
          "div",
          { class: "additions" },
          adding.map((one) => addButton(one, "first")),
        ),
      h("h2", {}, _("Tap a figure to change it")),
      h("div", {}, sections.map(fold)),
    );
  }

  return { element, changes, show };
}
