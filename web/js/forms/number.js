/** A number, with steppers, and a menu of units if it has several. */

import { h } from "../shared/dom.js";
import { _, decimalMark } from "../shared/i18n.js";
import { iconButton } from "../shared/widgets.js";
import { labelled, showIn, typedInput } from "./controls.js";

/**
 * What the steppers count from. Python reads many more spellings, so anything doubtful gives NaN.
 * @param {string} text
 */
function plainNumber(text) {
  const mixed = /^(?:(\d+) )?(\d+)\/(\d+)$/.exec(text.trim());
  if (mixed) return Number(mixed[1] ?? 0) + Number(mixed[2]) / Number(mixed[3]);
  const digits = text.trim().replace(/(\d)\s(?=\d{3}\b)/g, "$1");
  return /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits) || !/^-?\d*[.,]?\d+$/.test(digits)
    ? NaN
    : Number(digits.replace(",", "."));
}

/**
 * The number one step up or down from what is typed, within the field's bounds. NaN if the text is doubtful.
 * @type {(field: Field, typed: string, way: 1 | -1) => number}
 */
export function stepped(field, typed, way) {
  const { low = 0, high = Infinity, step = 1 } = field;
  const next = typed.trim()
    ? Math.round((plainNumber(typed) + way * step) * 100) / 100
    : (field.default ?? low);
  if (!Number.isFinite(next)) return NaN;
  return Math.min(Math.max(next, field.above_low && next <= low ? step : low), high);
}

/** @type {import("./controls.js").Maker} */
export function numberControl(field, name, change) {
  const { units = [] } = field;
  const menu = h(
    "select",
    { class: "unit-menu", "aria-label": _("Unit: {label}", { label: field.label }) },
    units.map(({ key, label }) => h("option", { value: key }, label)),
  );
  /** @type {() => void} */
  const report = () => change(menu.selectedIndex > 0 ? `${input.value} ${menu.value}` : input.value);
  const input = typedInput(name, report, { inputmode: field.whole ? "numeric" : "decimal" });
  menu.addEventListener("change", report);

  /** @param {1 | -1} way */
  const nudge = (way) => {
    const next = stepped(field, input.value, way);
    if (Number.isNaN(next)) return input.select();
    input.value = String(next).replace(".", decimalMark);
    report();
  };
  input.addEventListener("keydown", (event) => {
    const { key } = /** @type {KeyboardEvent} */ (event);
    if (key === "ArrowUp" || key === "ArrowDown") nudge(key === "ArrowUp" ? 1 : -1);
  });
  const stepper = h(
    "div",
    { class: "stepper" },
    iconButton("minus", _("Less: {label}", { label: field.label }), () => nudge(-1), { tabindex: -1 }),
    input,
    units.length > 0 && menu,
    iconButton("plus", _("More: {label}", { label: field.label }), () => nudge(1), { tabindex: -1 }),
  );
  return {
    element: labelled(field, input, stepper, units.length > 0 ? "field" : "field narrow"),
    inputs: [input],
    show(value) {
      const unit = units.find(({ key }) => typeof value === "string" && value.endsWith(` ${key}`));
      menu.selectedIndex = unit ? units.indexOf(unit) : 0;
      showIn(input)(unit ? value.slice(0, -unit.key.length - 1) : value);
    },
  };
}
