/** A list of records, each a small form of its own, that can be added to, reordered and removed from. */

import { fill, h } from "../shared/dom.js";
import { _, ngettext } from "../shared/i18n.js";
import { button, iconButton } from "../shared/widgets.js";
import { isRecord } from "./values.js";

/** `guard.js` makes a double tap on these count once. */
const ONCE = { "data-once": true };
/** A long route has hundreds of legs, and so many forms at once would make every keystroke slow. */
const AT_A_TIME = 20;

/**
 * @param {Field} field
 * @param {string} name
 * @param {import("./controls.js").Change} change
 * @param {typeof import("./fields.js").createFields} createFields
 * @returns {import("./controls.js").Control}
 */
export function listControl(field, name, change, createFields) {
  /** @type {Values[]} */
  let items = [];
  /** @type {ReturnType<typeof card>[]} */
  const cards = [];
  const list = h("ol", { class: "items" });
  let edits = 0;
  /** @type {HTMLElement | undefined} Stands where an item was removed, until the list next changes shape. */
  let gap;

  /** Each edit of the list's shape is a step of its own for Back. */
  const reshape = (/** @type {Values[]} */ next) => {
    edits += 1;
    gap?.remove();
    change(next, `${name}#${edits}`);
  };
  const add = button(
    field.add ?? "",
    () => {
      const shared = Object.entries(items.at(-1) ?? {}).filter(([key]) =>
        field.fields?.some((one) => one.name === key && one.shared),
      );
      limit = Math.max(limit, items.length + 1);
      reshape([...items, Object.fromEntries(shared)]);
      cards.at(-1)?.element.focus();
    },
    { icon: "plus", kind: "dashed", ...ONCE },
  );

  let limit = AT_A_TIME;
  let redraw = () => {};
  const more = button(
    "",
    () => {
      limit += AT_A_TIME;
      redraw();
    },
    { kind: "dashed" },
  );

  /** @param {number} at */
  function card(at) {
    const title = `${field.title} ${at + 1}`;
    const edit = (/** @type {Values} */ item, /** @type {string} */ inner) =>
      change(
        items.map((old, place) => (place === at ? item : old)),
        inner,
      );
    const fields = createFields(field.fields ?? [], edit, { prefix: `${name}.${at}.`, compact: true });
    const up = iconButton("up", _("Move up: {item}", { item: title }), () => move(at, at - 1), ONCE);
    const down = iconButton("down", _("Move down: {item}", { item: title }), () => move(at, at + 1), ONCE);
    const drop = iconButton("close", _("Remove: {item}", { item: title }), () => remove(at, title), ONCE);
    const head = h("div", { class: "item-head" }, h("strong", {}, title), up, down, drop);
    const element = h("li", { class: "item", tabindex: -1, "aria-label": title }, head, fields.element);
    return { element, fields, up, down, drop };
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  function move(from, to) {
    const next = [...items];
    next.splice(to, 0, ...next.splice(from, 1));
    reshape(next);
    cards[to]?.element.focus();
  }

  /**
   * @param {number} at
   * @param {string} title
   */
  function remove(at, title) {
    const removed = items.slice(at, at + 1);
    reshape(items.filter((_item, place) => place !== at));
    const undo = button(
      _("Put it back"),
      () => reshape([...items.slice(0, at), ...removed, ...items.slice(at)]),
      { icon: "undo", kind: "quiet", ...ONCE },
    );
    gap = h(
      "li",
      { class: "removed" },
      h("span", { role: "status" }, _("Removed: {item}", { item: title })),
      undo,
    );
    list.insertBefore(gap, cards[at]?.element ?? null);
    undo.focus({ preventScroll: true });
  }

  return {
    element: h("fieldset", { class: "field" }, h("legend", { class: "label" }, field.label), list, more, add),
    inputs: [],
    show(value, values, problems) {
      redraw = () => this.show(value, values, problems);
      const given = Array.isArray(value) ? value.slice(0, field.most) : [];
      items = given.map((item) => (isRecord(item) ? item : {}));
      const wrong = problems?.find((one) => one.field.startsWith(`${name}.`))?.field.slice(name.length + 1);
      limit = Math.max(limit, Number.parseInt(wrong ?? "", 10) + 1 || 0);
      const count = Math.min(items.length, limit);
      more.hidden = count === items.length;
      more.textContent = ngettext("{n} more", "{n} more", items.length - count);
      if (cards.length !== count) {
        cards.length = Math.min(cards.length, count);
        while (cards.length < count) cards.push(card(cards.length));
        fill(
          list,
          cards.map(({ element }) => element),
        );
      }
      cards.forEach(({ fields, up, down, drop }, at) => {
        fields.show(items[at] ?? {}, problems);
        up.disabled = at === 0;
        down.disabled = at === items.length - 1;
        drop.disabled = items.length <= (field.least ?? 1);
      });
      add.hidden = !more.hidden || items.length >= (field.most ?? Infinity);
    },
  };
}
