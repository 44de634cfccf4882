/** Draws a list of field descriptions as a form. It knows nothing of any game. */

import { fill, h, uniqueId } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { disclosure, wide } from "../shared/widgets.js";
import { choiceControl, flagControl, hexControl, severalControl, textControl } from "./controls.js";
import { listControl } from "./list.js";
import { numberControl } from "./number.js";
import { changed, defaultOf, effective, holds } from "./values.js";

/**
 * @typedef {object} Fields
 * @property {HTMLElement} element
 * @property {(given: Values, problems?: Problem[]) => void} show
 */

/** A map and its words have no control here: the map's own panel stands for them. */
/** @type {Partial<Record<Field["kind"], import("./controls.js").Maker>>} */
const MAKERS = {
  flag: flagControl,
  choice: choiceControl,
  number: numberControl,
  text: textControl,
  hex: hexControl,
  several: severalControl,
  list: (field, name, change) => listControl(field, name, change, createFields),
};

/**
 * @param {Field[]} fields
 * @param {(given: Values, name: string) => void} onChange Gets all the given values, and the control's name.
 * @param {{prefix?: string, compact?: boolean}} [options] `prefix` starts each control's name and error path.
 * @returns {Fields}
 */
export function createFields(fields, onChange, { prefix = "", compact = false } = {}) {
  /** @type {Values} */
  let current = {};
  const parts = fields.flatMap((field) => {
    const name = prefix + field.name;
    /** @type {import("./controls.js").Change} */
    const change = (value, inner) => onChange(changed(fields, current, field.name, value), inner ?? name);
    const control = MAKERS[field.kind]?.(field, name, change, compact);
    if (!control) return [];
    const note = h("p", { id: uniqueId() });
    control.element.append(note);
    for (const input of control.inputs) input.setAttribute("aria-describedby", note.id);
    return { field, name, control, note, inUse: false };
  });
  const rare = parts.filter(({ field }) => field.rare);
  const more = disclosure(_("More options"), { open: wide.matches && !compact }, arranged(rare));
  const common = arranged(parts.filter(({ field }) => !field.rare));

  return {
    element: h("div", {}, common, rare.length > 0 && more),
    show(given, problems = []) {
      current = given;
      const values = effective(fields, given);
      for (const part of parts) {
        const { field, name, control, note } = part;
        const problem = problems.find((one) => one.field === name);
        control.show(values[field.name], values, problems);
        control.element.hidden = field.fixed || (!problem && !holds(field.when, values));
        note.className = problem ? "problem" : "help";
        note.setAttribute("role", problem ? "alert" : "note");
        const text = problem?.message ?? (compact ? "" : (field.help ?? ""));
        if (note.textContent !== text) fill(note, text);
        for (const input of control.inputs) input.setAttribute("aria-invalid", String(Boolean(problem)));
        if (!field.rare) continue;
        const inUse =
          !control.element.hidden && String(values[field.name]) !== String(defaultOf(field, values));
        if (problem || (inUse && !part.inUse)) more.open = true;
        part.inUse = inUse;
      }
      more.hidden = rare.every(({ control }) => control.element.hidden);
      for (const group of [
        ...common.querySelectorAll(":scope > .flags"),
        ...more.querySelectorAll(".flags"),
      ]) {
        group.toggleAttribute("hidden", !group.querySelector(".flag:not([hidden])"));
      }
    },
  };
}

/**
 * Flags that follow each other share a row of chips.
 * @param {{field: Field, control: import("./controls.js").Control}[]} parts
 */
function arranged(parts) {
  const grid = h("div", { class: "fields" });
  for (const { field, control } of parts) {
    const isFlag = field.kind === "flag";
    if (isFlag && !grid.lastElementChild?.matches(".flags")) grid.append(h("div", { class: "flags chips" }));
    (isFlag ? grid.lastElementChild : grid)?.append(control.element);
  }
  return grid;
}

/**
 * Whether a problem's path leads to a control of this form.
 * @param {Field[]} fields
 * @param {string} path
 * @returns {boolean}
 */
export function hasControl(fields, path) {
  const [name, , ...rest] = path.split(".");
  const field = fields.find((one) => one.name === name);
  if (field?.fixed) return false;
  return Boolean(field && (path === name || (field.fields && hasControl(field.fields, rest.join(".")))));
}
