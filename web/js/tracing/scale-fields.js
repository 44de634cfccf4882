/** The boxes that a picture's scale is typed in. */

import { h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";

/** @param {string} typed NaN unless it is a number above 0. */
export function lengthOf(typed) {
  const text = typed.trim().replace(",", ".");
  // "1,500" is a thousand times more in some languages than in others, so it isn't guessed at.
  return /^\d*\.?\d+$/.test(text) && !/^[1-9]\d{0,2}\.\d{3}$/.test(text) && Number(text) > 0
    ? Number(text)
    : NaN;
}

/**
 * @param {string} label
 * @param {string} name
 * @param {(text: string) => void} typed
 */
export function textBox(label, name, typed) {
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "text",
    class: "text",
    name,
    inputmode: "decimal",
    autocomplete: "off",
    maxlength: 12,
    oninput: () => typed(input.value),
  });
  return {
    element: labelled(label, input),
    /** @param {string} text */
    show(text) {
      if (input.value !== text) input.value = text;
    },
  };
}

/**
 * The route's own `hex_size` has the units. The first is the game's, and goes without saying.
 * @param {Field} hexSize
 * @param {(unit: string) => void} chosen
 */
export function unitMenu({ units, unit = "" }, chosen) {
  const options = (units ?? [{ key: "", label: unit }]).map(({ key, label }, at) =>
    h("option", { value: at ? key : "" }, label),
  );
  /** @type {HTMLSelectElement} */
  const menu = h("select", { class: "text", name: "unit", onchange: () => chosen(menu.value) }, options);
  return {
    element: labelled(_("Unit"), menu),
    /** @param {string} key */
    show(key) {
      menu.value = key;
    },
  };
}

/** @param {(ticked: boolean) => void} changed */
export function tickBox(changed) {
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "checkbox", onchange: () => changed(input.checked) });
  const words = h("span");
  return {
    element: h("label", { class: "chip" }, input, h("span", { class: "tick" }, icon("check")), words),
    /** @type {(label: string, ticked: boolean) => void} */
    show(label, ticked) {
      [words.textContent, input.checked] = [label, ticked];
    },
  };
}

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
const labelled = (label, control) => h("label", {}, h("span", { class: "label" }, label), control);
