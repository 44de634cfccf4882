/** A game's tables, rules and rulings. */

import { packBanner } from "../packs/banner.js";
import { usualPack } from "../packs/choice.js";
import { askPython } from "../python/client.js";
import { figure, withFigures } from "../reference/figures.js";
import { rulingBlock } from "../reference/ruling.js";
import { fill, h } from "../shared/dom.js";
import { _, lang } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { lazily } from "../shared/lazily.js";
import { pack as packed } from "../shared/packing.js";
import { embedded } from "../shared/site.js";
import { iconButton } from "../shared/widgets.js";

/**
 * @param {ReferencePage} first
 * @param {Arrival} arrival
 * @returns {View}
 */
export function mount(first, { signal }) {
  let page = first;
  // A reload keeps a pack that came by link.
  if (!location.hash && (page.pack ?? "") !== page.usual) {
    const here = location.href;
    packed({ pack: page.pack ?? "" }).then(
      (state) => state && location.href === here && history.replaceState(null, "", `#z=${state}`),
    );
  }
  const body = h("div", {}, topicsOf(page));
  const head = h("div", { class: "page-head" }, h("h1", {}, page.title));
  const lead = !embedded && h("p", { class: "lead on-screen" }, _("Tap any figure to change it."));
  const credit = h(
    "p",
    { class: "help topic" },
    page.game.credit,
    " ",
    _("The wording here is ours. A ruling is what we decided where the book is silent."),
  );
  const element = h("div", { class: "reference", onclick }, head, lead, body, credit);
  /** Where on the page the last tap was. */
  let tapped = "";

  /** @param {MouseEvent} event */
  async function onclick({ target }) {
    const { path, focus = "" } =
      /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("[data-path]"))?.dataset ??
      {};
    if (!path) return;
    tapped = focus;
    (await lazily(import("../reference/editing.js")))?.editFigure(page, path, { redraw, signal });
  }

  /** Shows the page under the user's own pack, with what was tapped where it was on the screen. */
  async function redraw() {
    const game = page.game.key;
    const usual = usualPack(game, page.built);
    const part = await askPython("page", game, { game, name: "reference", lang, pack: usual || null });
    if (part.errors || signal.aborted) return;
    const find = () => body.querySelector(`[data-focus="${CSS.escape(tapped)}"]`);
    const before = find()?.getBoundingClientRect().top;
    page = { ...page, ...part, usual, earlier: false, refused: undefined };
    history.replaceState(null, "", location.pathname + location.search.replace(/\bpack=[^&]*/, ""));
    element.querySelector(".notices.house")?.remove();
    head.after(packBanner(page, () => {}) ?? "");
    fill(body, topicsOf(page));
    const after = find();
    if (!(after instanceof HTMLElement) || before === undefined) return;
    scrollBy({ top: after.getBoundingClientRect().top - before, behavior: "instant" });
    requestAnimationFrame(() => after.focus({ preventScroll: true })); // once the sheet has closed
  }

  return { element };
}

/** @param {ReferencePage} page */
function topicsOf(page) {
  const jumps = page.topics.map((topic) =>
    h("a", { class: "chip", href: `#topic-${topic.key}` }, topic.label),
  );
  const topics = page.topics.map((topic) =>
    h(
      "section",
      { class: "topic", id: `topic-${topic.key}` },
      h("h2", {}, topic.label),
      h("p", { class: "help" }, _("Source: {source}", { source: topic.source })),
      topic.tables.length > 0 &&
        h(
          "div",
          { class: "tables" },
          topic.tables.map((one) => table(one, page)),
        ),
      h(
        "div",
        { class: "rules" },
        topic.rules.map((one) => rule(one, page)),
      ),
    ),
  );
  return [h("nav", { class: "chips", "aria-label": _("Topics") }, jumps), ...topics];
}

/**
 * @param {ReferenceTable} data
 * @param {ReferencePage} page
 */
function table(data, page) {
  /** @type {(cell: string, row: number, column: number) => import("../shared/dom.js").Child[]} */
  const cellOf = (cell, row, column) => {
    const [path, field] = [data.paths?.[row], data.fields?.[column]];
    const was = data.was?.find((one) => one[0] === row && one[1] === column)?.[2];
    return figure(
      [cell],
      path && field ? `${path}.${field}` : path,
      was,
      `${data.key} ${path ?? row} ${field ?? column}`,
    );
  };
  const rows = data.rows.map(([first = "", ...rest], at) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("span", {}, icon(data.icons[at]), h("span", {}, cellOf(first, at, 0)))),
      rest.map((cell, column) => h("td", {}, cellOf(cell, at, column + 1))),
    ),
  );
  const adds = data.path?.endsWith("+");
  const label = adds
    ? _("Add a row: {table}", { table: data.title })
    : _("Change: {table}", { table: data.title });
  const change =
    data.path &&
    !embedded &&
    iconButton(adds ? "plus" : "pen", label, () => {}, { "data-path": data.path, "data-focus": data.key });
  const share = iconButton("share", _("Copy for a wiki: {table}", { table: data.title }), async () =>
    (await lazily(import("../share/panel.js")))?.shareTable(page, data),
  );
  const head = h(
    "tr",
    {},
    data.head.map((name) => h("th", { scope: "col" }, name)),
  );
  return h(
    "div",
    { class: data.head.length > 3 ? "card table broad" : "card table", id: `table-${data.key}` },
    h("div", { class: "table-head" }, h("h3", {}, data.title), h("div", { class: "tools" }, change, share)),
    h(
      "div",
      { class: "scroller", tabindex: 0, role: "group", "aria-label": data.title },
      h("table", {}, h("thead", {}, head), h("tbody", {}, rows)),
    ),
  );
}

/**
 * @param {ReferenceRule} data
 * @param {ReferencePage} page
 */
function rule(data, page) {
  return h(
    "article",
    { class: "rule", id: data.id },
    h("h3", {}, data.label, " ", h("code", {}, data.id)),
    h("p", {}, withFigures(data.text, data.figures, data.id)),
    data.source && h("p", { class: "help" }, _("Source: {source}", { source: data.source })),
    data.rulings.map((one) => rulingBlock(one, page)),
  );
}
