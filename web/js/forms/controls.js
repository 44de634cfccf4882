/** One control for each kind of field. They stay in the page and are updated, so typing is never disturbed. */

import { h, uniqueId } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { holds } from "./values.js";

/**
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {HTMLElement[]} inputs What an error is announced on.
 * @property {(value: any, values: Values, problems: Problem[]) => void} show
 */
/** @typedef {(value: unknown, name?: string) => void} Change */
/** @typedef {(field: Field, name: string, change: Change, compact: boolean) => Control} Maker */

const MOST_CHIPS = 12;
/** A word longer than these leaves room for three pictured chips in a row, or for two. */
const LONG_WORDS = /** @type {const} */ ([9, 13]);
const MOST_CHIPS_IN_A_LIST = 4;

/** @type {Maker} */
export function flagControl(field, name, change) {
  const input = h("input", { type: "checkbox", name });
  input.addEventListener("change", () => change(input.checked));
  const tick = h("span", { class: "tick" }, icon("check"));
  return {
    element: h(
      "div",
      { class: "field flag" },
      h("label", { class: "chip" }, input, icon(field.icon), h("span", {}, field.label), tick),
    ),
    inputs: [input],
    show(value) {
      input.checked = value;
    },
  };
}

/** @type {Maker} */
export function choiceControl(field, name, change, compact) {
  const options = field.options ?? [];
  if (options.length > (compact ? MOST_CHIPS_IN_A_LIST : MOST_CHIPS))
    return menu(field, name, change, compact);
  const chips = options.map((option) => {
    const input = h("input", { type: "radio", name, value: option.key, onchange: () => change(option.key) });
    return { option, input, chip: h("label", { class: "chip" }, input, icon(option.icon), option.label) };
  });
  const longest = Math.max(...options.flatMap(({ label }) => label.split(/[ -]/).map((word) => word.length)));
  const most = longest > LONG_WORDS[1] ? 2 : longest > LONG_WORDS[0] ? 3 : 4;
  const columns =
    options.length <= most
      ? options.length
      : options.length === 4
        ? 2
        : options.length % 3
          ? most
          : Math.min(most, 3);
  const row = h(
    "div",
    { class: options.every((option) => option.icon) ? "chips pictured" : "chips even", "--columns": columns },
    chips.map(({ chip }) => chip),
  );
  return {
    element: h("fieldset", { class: "field" }, h("legend", { class: "label" }, field.label), row),
    inputs: chips.map(({ input }) => input),
    show(value, values) {
      for (const { option, input, chip } of chips) {
        input.checked = option.key === value;
        chip.hidden = !holds(option.when, values);
      }
    },
  };
}

/** @type {Maker} Its value is the ticked keys, with commas between. */
export function severalControl(field, name, change) {
  const chips = (field.options ?? []).map((option) => {
    const input = h("input", { type: "checkbox", name, value: option.key, onchange: report });
    const tick = h("span", { class: "tick" }, icon("check"));
    return { input, chip: h("label", { class: "chip" }, input, icon(option.icon), option.label, tick) };
  });
  const inputs = chips.map(({ input }) => input);
  function report() {
    change(String(inputs.filter(({ checked }) => checked).map(({ value }) => value)));
  }
  const row = h(
    "div",
    { class: "chips" },
    chips.map(({ chip }) => chip),
  );
  return {
    element: h("fieldset", { class: "field" }, h("legend", { class: "label" }, field.label), row),
    inputs,
    show(value) {
      for (const input of inputs) input.checked = String(value).split(",").includes(input.value);
    },
  };
}

/** @type {Maker} */
function menu(field, name, change) {
  const options = field.options ?? [];
  const select = h(
    "select",
    { id: uniqueId(), name },
    options.map((option) => h("option", { value: option.key }, option.label)),
  );
  select.addEventListener("change", () => change(select.value));
  const picture = h("span", { class: "picture" });
  return {
    element: labelled(field, select, h("div", { class: "menu" }, picture, select, icon("down")), "field"),
    inputs: [select],
    show(value) {
      select.value = value;
      picture.replaceChildren(icon(options.find((option) => option.key === value)?.icon) ?? "");
    },
  };
}

/** @type {Maker} */
export function hexControl(field, name, change) {
  const input = typedInput(name, change, { class: "text", autocapitalize: "off" });
  const element = labelled(field, input, input, field.several ? "field" : "field narrow");
  return {
    element,
    inputs: [input],
    show: (value) => showIn(input)(Array.isArray(value) ? value.join(" ") : value),
  };
}

/** @type {Maker} */
export function textControl(field, name, change) {
  const tall = field.lines && field.default ? { rows: 8 } : {};
  const input = typedInput(name, change, { class: "text", maxlength: field.longest, ...tall }, field.lines);
  return { element: labelled(field, input, input, "field"), inputs: [input], show: showIn(input) };
}

/**
 * @param {string} name
 * @param {Change} change
 * @param {import("../shared/dom.js").Props} props
 */
export function typedInput(name, change, props, lines = false) {
  const common = { id: uniqueId(), name, autocomplete: "off", ...props };
  const input = lines
    ? h("textarea", { rows: 4, ...common })
    : h("input", { type: "text", spellcheck: "false", ...common });
  input.addEventListener("input", () => change(input.value));
  return input;
}

/** @param {HTMLInputElement | HTMLTextAreaElement} input */
export function showIn(input) {
  return (/** @type {unknown} */ value) => {
    const text = typeof value === "string" ? value : value === null ? "" : JSON.stringify(value);
    if (input.value !== text) input.value = text;
  };
}

/**
 * @param {Field} field
 * @param {HTMLElement} input
 * @param {HTMLElement} body
 * @param {string} kind
 */
export function labelled(field, input, body, kind) {
  const unit = field.unit && !field.units && h("span", { class: "unit" }, ` (${field.unit})`);
  return h("div", { class: kind }, h("label", { class: "label", for: input.id }, field.label, unit), body);
}
