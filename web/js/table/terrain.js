/** The picture of the nine tiles, the list of pieces, and sharing or printing the layout. */

import { fill, h } from "../shared/dom.js";
import { newSeed } from "../shared/faces.js";
import { _ } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { openSheet } from "../shared/sheet.js";
import { button, iconButton } from "../shared/widgets.js";

/** In px: what is left of US Letter, the shorter of the usual papers, inside its margins. */
const PAGE_HEIGHT = 940;
const TYPE_SIZES = [9.5, 8.8, 8.1, 7.4, 7, 6.6, 6.2, 5.8, 5.4];

/**
 * @param {TableView} view
 * @param {(tile: string) => void} [tap]
 */
function picture({ tiles, pieces, parties, ground }, tap) {
  const cells = tiles.map((tile) => {
    const here = pieces.filter((piece) => piece.tile === tile);
    const marks = here.map((piece) =>
      h("span", { class: piece.burning && "alight", title: piece.name }, icon(piece.icon)),
    );
    const label = [_("Add a piece on {tile}", { tile }), ...here.map(({ name }) => name)].join(", ");
    const props = tap
      ? { type: "button", "aria-label": label, "data-focus": `tile-${tile}`, onclick: () => tap(tile) }
      : {};
    return h(tap ? "button" : "div", { class: "cell", ...props }, h("small", {}, tile), marks);
  });
  /** @type {(side: number) => HTMLElement} */
  const end = (side) => h("span", { class: "end" }, _("End: {party}", { party: parties[side]?.name ?? "" }));
  return h(
    "div",
    { class: "battlefield" },
    end(0),
    h("span", { class: "flank" }, _("Side")),
    h(
      "div",
      { class: "cells", "data-ground": ground },
      cells,
      h("span", { class: "centre-line" }, h("span", {}, _("Centre line"))),
    ),
    h("span", { class: "flank" }, _("Side")),
    end(1),
  );
}

/**
 * @param {TableView} view
 * @param {() => unknown} share
 * @param {Do} act
 */
export function terrainCard(view, share, act) {
  /** @param {string} tile */
  function choosePiece(tile) {
    const put = (/** @type {string} */ kind) => {
      close();
      act({ type: "add_piece", kind, tile });
    };
    const chips = view.kinds
      .slice(1)
      .map(({ key, label, icon: name }) =>
        h("button", { type: "button", class: "chip", onclick: () => put(key) }, icon(name), label),
      );
    const close = openSheet(
      _("Add a piece on {tile}", { tile }),
      h("div", { class: "chips pictured", "--columns": 4 }, chips),
    );
  }

  /** @param {TablePiece} piece */
  const row = ({ number, name, icon: picture, about, handholds, burning, fire }) =>
    h(
      "li",
      { class: burning && "alight" },
      icon(burning ? "flame" : picture),
      h(
        "span",
        { class: "words" },
        h("strong", {}, name),
        h("span", {}, [burning && _("Burning"), about, handholds].filter(Boolean).join(" · ")),
      ),
      iconButton(fire.icon, `${fire.label}: ${name}`, () => act(fire.command), {
        "data-focus": `fire-${number}`,
      }),
      iconButton("pen", _("Change: {name}", { name }), () => act({ type: "edit_piece", piece: number }), {
        "data-focus": `change-${number}`,
      }),
      iconButton("close", _("Take off: {name}", { name }), () =>
        act({ type: "remove_piece", piece: number }),
      ),
    );
  const { text, action } = view.placing;
  return [
    h(
      "div",
      { class: "table-head" },
      h("h2", {}, _("The table")),
      button(view.setting.join(" · "), () => act({ type: "setup" }), {
        icon: "pen",
        kind: "quiet",
        "data-focus": "setup",
      }),
    ),
    picture(view, choosePiece),
    view.pieces.length > 0
      ? h("ul", { class: "pieces" }, view.pieces.map(row))
      : h(
          "p",
          { class: "help" },
          _(
            "Tap a tile to put a piece on it. This is optional: a figure can be put in any piece at any time.",
          ),
        ),
    h(
      "div",
      { class: "placing" },
      h("p", { class: "help" }, text),
      action &&
        button(action.label, () => act({ ...action.command, seed: newSeed() }), { "data-focus": "lots" }),
    ),
    h(
      "div",
      { class: "chips even keeping" },
      button(_("Share the layout"), share, { icon: "share", "data-focus": "share" }),
      button(_("Print its rules"), () => act({ type: "sheet" }), { icon: "print", "data-focus": "print" }),
    ),
  ];
}

/**
 * @param {HTMLElement} paper
 * @param {TableView} view
 * @param {NonNullable<PlayReply["sheet"]>} sheet
 * @param {string | null} [house] The name of the house rules that are in force.
 */
export function fillSheet(paper, view, { tables, rules }, house) {
  /** @param {ReferenceTable} table */
  const grid = ({ head, rows, icons }) =>
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          head.map((cell) => h("th", {}, cell)),
        ),
      ),
      h(
        "tbody",
        {},
        rows.map(([first, ...rest], at) =>
          h(
            "tr",
            {},
            h("th", {}, h("span", {}, icon(icons[at]), first)),
            rest.map((cell) => h("td", {}, cell)),
          ),
        ),
      ),
    );
  fill(
    paper,
    h(
      "h2",
      {},
      ["Dozen Die", ...view.setting, ...(house ? [_("House rules: {name}", { name: house })] : [])].join(
        " · ",
      ),
    ),
    h("div", { class: "paper-top" }, h("div", { class: "paper-tables" }, tables.map(grid)), picture(view)),
    h(
      "div",
      { class: "paper-rules" },
      rules.map(({ label, text }) => h("p", {}, h("strong", {}, label), " ", text)),
    ),
  );
  // How much room the words take depends on the language and on the device's fonts.
  paper.classList.add("measured");
  for (const size of TYPE_SIZES) {
    paper.style.fontSize = `${size}pt`;
    if (paper.offsetHeight <= PAGE_HEIGHT) break;
  }
  paper.classList.remove("measured");
}
