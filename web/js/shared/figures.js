/** A route as a strip of terrain, and tables. */

import { h } from "./dom.js";
import { _, about, lang } from "./i18n.js";
import { icon } from "./icons.js";
import { button, disclosure, wide } from "./widgets.js";

const MOST_NIGHTS_NUMBERED = 14;
const MOST_NIGHTS_MARKED = 70;
const MOST_LEGS_NAMED = 12;
/** A narrower leg has no room for its icon, and hundreds of them are slow to lay out. */
const LEAST_SHARE_PICTURED = 1 / 50;

/** @param {Strip} strip */
export function routeStrip({ title, legs, nights, pins = [] }) {
  const places = new Map(nights.map((night) => [night.at, night]));
  const camps = [...places.values()].filter(
    (_night, at) => at % Math.ceil(places.size / MOST_NIGHTS_MARKED) === 0,
  );
  let lastNumbered = -1;
  const marks = camps.map(({ at, day, rest }) => {
    const numbered = at - lastNumbered >= 1 / MOST_NIGHTS_NUMBERED;
    if (numbered) lastNumbered = at;
    return h(
      "span",
      { class: rest ? "night rest" : "night", "--at": Number(at) },
      numbered && h("span", {}, day),
    );
  });
  const length = legs.reduce((sum, leg) => sum + leg.share, 0);
  const ground = legs.map((leg) =>
    h(
      "span",
      { "data-ground": leg.icon, "--share": Number(leg.share), title: about(leg.label, leg.text) },
      leg.share >= LEAST_SHARE_PICTURED * length && icon(leg.icon),
    ),
  );
  const flags = pins.map(({ at, believed }) =>
    h("span", { class: believed ? "pin believed" : "pin", "--at": at }),
  );
  const key = [
    ...legs
      .slice(0, MOST_LEGS_NAMED)
      .map((leg) => h("li", {}, h("i", { "data-ground": leg.icon }), `${leg.label}, ${leg.text}`)),
    legs.length > MOST_LEGS_NAMED && h("li", {}, "…"),
    camps.length > 0 && h("li", {}, h("i", { class: "night" }), _("Night")),
    camps.some(({ rest }) => rest) && h("li", {}, h("i", { class: "night rest" }), _("With a day's rest")),
    ...(pins.length > 1 ? pins : []).map((pin) =>
      h("li", {}, h("i", { class: pin.believed ? "pin believed" : "pin" }), pin.label),
    ),
  ];
  return h(
    "figure",
    { class: "route" },
    h("figcaption", { class: "label" }, title),
    h(
      "div",
      { class: "route-picture", "aria-hidden": "true" },
      h("div", { class: "ground" }, ground),
      marks,
      flags,
    ),
    h("ul", { class: "route-key" }, key),
  );
}

/** Tables that the user has opened or closed. */
const unfolded = new Map();

/**
 * @param {FigureTable} table
 * @param {(change: Change, label: string) => void} apply
 */
export function figureTable({ name, title, head, rows, numbers = [], changes }, apply) {
  /** @type {(cells: string[], at: number) => HTMLElement} */
  const row = ([first = "", ...rest], at) => {
    const change = changes?.[at];
    const lead = change
      ? button(first, () => apply(change, first), { kind: "quiet", title: _("Try this"), "data-once": true })
      : first;
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, lead),
      rest.map((cell, column) => h("td", { class: numbers.includes(column + 1) && "number" }, cell)),
    );
  };
  const heads = head.map((cell, column) =>
    h("th", { scope: "col", class: column > 0 && numbers.includes(column) && "number" }, cell),
  );
  const body = h(
    "table",
    { "data-table": name },
    h("thead", {}, h("tr", {}, heads)),
    h("tbody", {}, rows.map(row)),
  );
  const element = disclosure(
    title,
    { open: unfolded.get(name) ?? wide.matches },
    h("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": title }, body),
  );
  element.firstChild?.addEventListener("click", () => unfolded.set(name, !element.open));
  return element;
}

/**
 * Says that an option from a table is on show but not saved, with the ways to keep it and to drop it.
 * @param {NonNullable<Entry["trying"]>} trying
 * @param {ReturnType<typeof import("../calculator/session.js").createSession>} session
 */
export function tryingNotice({ labels, lang: theirs, before }, session) {
  return h(
    "div",
    { class: "toast", role: "status" },
    h("span", {}, _("Only trying: {options}", { options: theirs === lang ? labels.join(", ") : "…" })),
    button(_("Undo"), () => session.ask({ ...session.question, inputs: before }, "undo"), {
      "data-once": true,
    }),
    button(_("Keep"), () => session.ask(session.question, "kept"), { "data-once": true }),
  );
}

// Paper can't be unfolded.
addEventListener("beforeprint", () => {
  const closed = [...document.querySelectorAll(".figures > details:not([open])")];
  for (const one of closed) one.toggleAttribute("open", true);
  const close = () => {
    for (const one of closed) one.toggleAttribute("open", false);
  };
  addEventListener("afterprint", close, { once: true });
});
