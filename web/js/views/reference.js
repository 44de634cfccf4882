/** A game's tables, rules and rulings. */

import { rulingBlock } from "../reference/ruling.js";
import { h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { lazily } from "../shared/lazily.js";
import { pack as packed } from "../shared/packing.js";
import { iconButton } from "../shared/widgets.js";

/**
 * @param {ReferencePage} page
 * @returns {View}
 */
export function mount(page) {
  // A reload keeps a pack that came by link.
  if (!location.hash && (page.pack ?? "") !== page.usual) {
    const here = location.href;
    packed({ pack: page.pack ?? "" }).then(
      (state) => state && location.href === here && history.replaceState(null, "", `#z=${state}`),
    );
  }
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
  const element = h(
    "div",
    { class: "reference" },
    h("div", { class: "page-head" }, h("h1", {}, page.title)),
    h(
      "p",
      { class: "lead" },
      page.game.credit,
      " ",
      _("The wording here is ours. A ruling is what we decided where the book is silent."),
    ),
    h("nav", { class: "chips", "aria-label": _("Topics") }, jumps),
    topics,
  );
  return { element };
}

/**
 * @param {ReferenceTable} data
 * @param {ReferencePage} page
 */
function table(data, page) {
  const rows = data.rows.map(([first, ...rest], at) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("span", {}, icon(data.icons[at]), first)),
      rest.map((cell) => h("td", {}, cell)),
    ),
  );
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
    h("div", { class: "table-head" }, h("h3", {}, data.title), share),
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
    h("p", {}, data.text),
    data.source && h("p", { class: "help" }, _("Source: {source}", { source: data.source })),
    data.rulings.map((one) => rulingBlock(one, page)),
  );
}
