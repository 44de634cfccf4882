/** The rulings that a calculator's form can switch, and which of them are switched. */

import { createFields } from "../forms/fields.js";
import { withoutDefaults } from "../forms/values.js";
import { fill, h } from "../shared/dom.js";
import { _, about, ngettext } from "../shared/i18n.js";
import { disclosure, wide } from "../shared/widgets.js";

/**
 * A ruling's control says which choice is the default.
 * @param {Field} field
 * @returns {Field}
 */
export function markedField(field) {
  const marked = (/** @type {string} */ option) => _("{option} (default)", { option });
  const options = field.options?.map((one) =>
    one.key === field.default ? { ...one, label: marked(one.label) } : one,
  );
  return options ? { ...field, options } : { ...field, help: marked(field.default) };
}

/**
 * The switched rulings, each in a few words.
 * @param {Field[]} fields
 * @param {Values} given
 */
export function switchedRulings(fields, given) {
  const switched = withoutDefaults(fields, given);
  return fields
    .filter(({ name }) => name in switched)
    .map(({ name, label, options }) => ({
      name,
      text: about(label, options?.find(({ key }) => key === switched[name])?.label ?? switched[name]),
    }));
}

/**
 * @param {Form} form
 * @param {(given: Values, name: string) => void} change
 */
export function createRulings({ rulings }, change) {
  const fields = createFields(rulings.map(markedField), change, { prefix: "ruling." });
  const count = h("span", { class: "aside" });
  const title = h("span", {}, _("Rulings"), " ", count);
  const element = disclosure(title, { hidden: rulings.length === 0, open: wide.matches }, fields.element);
  const reveal = () => {
    element.open = true;
    element.scrollIntoView({ block: "center" });
  };
  let before = 0;

  return {
    element,
    /** @param {string} field The path of a problem. */
    has: (field) => rulings.some(({ name }) => field === `rulings.${name}`),

    /** @type {(given: Values, problems: Problem[]) => void} */
    show(given, problems) {
      const own = problems
        .filter(({ field }) => field.startsWith("rulings."))
        .map((one) => ({ ...one, field: one.field.replace("rulings.", "ruling.") }));
      const n = switchedRulings(rulings, given).length;
      fields.show(given, own);
      fill(count, n > 0 && ngettext("{n} switched", "{n} switched", n));
      if (own.length > 0 || n > before) element.open = true;
      before = n;
    },

    /** @type {(given: Values, answer: Answer) => HTMLElement[]} Stands by the answer, for each that it rests on. */
    marks: (given, answer) =>
      switchedRulings(rulings, given)
        .filter(({ name }) => answer.rulings.some((one) => one.name === name))
        .map(({ name, text }) =>
          h(
            "button",
            { type: "button", class: "switched", "data-switched": name, onclick: reveal },
            h("strong", {}, _("Switched ruling")),
            text,
          ),
        ),
  };
}
