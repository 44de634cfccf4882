/** The two parties, and the chosen figure where it stands. */

import { h } from "../shared/dom.js";
import { guard } from "../shared/guard.js";
import { _, ngettext } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { button, iconButton } from "../shared/widgets.js";
import { openParty } from "./parties.js";

/**
 * @param {TableView} view
 * @param {number | undefined} chosen
 * @param {(number: number) => void} choose
 * @param {Do} act
 */
export function partyColumns(view, chosen, choose, act) {
  /** @param {TableFigure} figure */
  const token = ({ number, name, hit_points, playing, place, icon: picture, marks }) =>
    h(
      "button",
      {
        type: "button",
        class: playing ? "token" : "token out",
        "aria-pressed": String(number === chosen),
        "data-focus": `figure-${number}`,
        onclick: () => choose(number),
      },
      h("strong", {}, name),
      h(
        "span",
        { class: "hearts" },
        icon("heart"),
        h("span", { "aria-hidden": "true" }, hit_points),
        h("span", { class: "unseen" }, ngettext("{n} hit point", "{n} hit points", hit_points)),
      ),
      playing && h("span", { class: "where" }, icon(picture), place),
      marks.map((mark) => h("span", { class: "mark" }, mark)),
    );
  const columns = view.parties.map(({ name, figures }, side) =>
    h(
      "section",
      { class: "party", "aria-label": name },
      h(
        "button",
        {
          type: "button",
          class: "party-name",
          "data-focus": `party-${side}`,
          onclick: () => guard(openParty(name, side, act)),
        },
        h("span", {}, name),
        icon("down"),
      ),
      figures.map(token),
      button(_("Figure"), () => act({ type: "add_figures", side }), {
        icon: "plus",
        kind: "dashed",
        "aria-label": _("Add a figure to {party}", { party: name }),
        "data-focus": `add-${side}`,
      }),
    ),
  );
  return h("div", { class: "parties" }, columns);
}

/**
 * @param {TableView} view
 * @param {TableFigure} figure
 * @param {Do} act
 */
export function figureCard(view, figure, act) {
  const own = { figure: figure.number };
  /** @type {(label: string, type: string, shown: import("../shared/dom.js").Child) => HTMLElement} */
  const counter = (label, type, shown) =>
    h(
      "div",
      { class: "field narrow", role: "group", "aria-label": label },
      h("span", { class: "label" }, label),
      h(
        "div",
        { class: "stepper" },
        iconButton("minus", _("Less: {label}", { label }), () => act({ ...own, type, by: -1 }), {
          "data-focus": `${type}-less`,
          "data-repeats": true,
        }),
        shown,
        iconButton("plus", _("More: {label}", { label }), () => act({ ...own, type, by: 1 }), {
          "data-focus": `${type}-more`,
          "data-repeats": true,
        }),
      ),
    );
  const life = h(
    "output",
    { "data-value": "hit_points", "data-exact": figure.hit_points },
    figure.hit_points,
  );
  return [
    h(
      "div",
      { class: "table-head" },
      h("h2", {}, figure.name),
      h(
        "div",
        { class: "tools" },
        iconButton("trash", _("Delete: {name}", { name: figure.name }), () =>
          act({ ...own, type: "delete_figure" }),
        ),
        button(_("Edit"), () => act({ ...own, type: "edit_figure" }), {
          icon: "pen",
          kind: "quiet",
          "data-focus": "edit",
        }),
      ),
    ),
    figure.playing && placeMenu(view, figure, act),
    h(
      "div",
      { class: "fields" },
      counter(_("Hit points"), "hit_points", life),
      figure.to_edge &&
        counter(
          _("To the edge"),
          "edge",
          button(figure.to_edge, () => act({ ...own, type: "edge" }), {
            kind: "quiet",
            "data-focus": "edge",
          }),
        ),
    ),
    h(
      "div",
      { class: "chips even keeping" },
      figure.actions.map(({ label, icon, command }) =>
        button(label, () => act(command), { icon, "data-focus": command.status }),
      ),
    ),
  ];
}

/**
 * The pieces on the table come first, then every kind, so that nothing has to be set up beforehand.
 * @param {TableView} view
 * @param {TableFigure} figure
 * @param {Do} act
 */
function placeMenu({ pieces, kinds }, figure, act) {
  const [level, ...others] = kinds;
  const menu = h(
    "select",
    { name: "piece", "aria-label": _("Where {name} is", { name: figure.name }), "data-focus": "place" },
    h("option", { value: "none" }, level?.label),
    pieces.length > 0 &&
      h(
        "optgroup",
        { label: _("On the table") },
        pieces.map(({ number, name }) => h("option", { value: number }, name)),
      ),
    h(
      "optgroup",
      { label: _("A new piece") },
      others.map(({ key, label }) => h("option", { value: key }, label)),
    ),
  );
  const current = String(figure.piece ?? "none");
  menu.value = current;
  menu.addEventListener("change", () => {
    const place = /^\d+$/.test(menu.value) ? { piece: Number(menu.value) } : { kind: menu.value };
    menu.value = current; // until the move has been allowed
    act({ type: "enter", figure: figure.number, ...place });
  });
  return h("div", { class: "menu" }, h("span", { class: "picture" }, icon(figure.icon)), menu, icon("down"));
}
