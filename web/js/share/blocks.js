/** An answer, with the question that it answers, as a document to paste elsewhere. */

import { phrase } from "../calculator/charts.js";
import { defaultOf, holds, withoutDefaults } from "../forms/values.js";
import { _, about } from "../shared/i18n.js";

/** @typedef {import("./markup.js").Block} Block */

const MOST_ROWS = 12;
const MOST_IN_A_LINE = 4;

/** @param {Shown} value */
function inALine(value) {
  const { bars = [], chart, aside } = value;
  if (chart === "rows" && bars.length <= MOST_IN_A_LINE)
    return bars.map((bar) => `${phrase(bar)} ${bar.percent}`).join(", ");
  return aside ? `${phrase(value)} (${aside})` : phrase(value);
}

/**
 * @param {CalculatorPage} page
 * @param {Question} question
 * @param {Answer} answer
 * @param {boolean} brief Leaves out the working, and every table of odds but the headline's.
 * @returns {Block[]}
 */
export function answerBlocks({ game, form, house }, question, answer, brief) {
  const { values, dice } = answer.display;
  const rolled = answer.rolls.map(
    ({ name, faces }) => `${dice[name]?.label} (${dice[name]?.die}): ${faces.join(", ")}`,
  );
  const charts = (brief ? values.slice(0, 1) : values).filter(
    ({ bars = [] }) => bars.length > 0 && bars.length <= MOST_ROWS,
  );
  const steps = answer.steps.filter(
    ({ kind }) => kind === "warning" || kind === "house" || (!brief && !kind),
  );
  const rulings = answer.rulings.filter(({ choice }) => !brief || choice);
  const switched = Object.keys(withoutDefaults(form.rulings, question.rulings));
  return [
    { title: about(house ? `${game.name} (${house})` : game.name, form.question) },
    { text: [...situation(form.inputs, answer.inputs, question.inputs), ...rolled].join("; ") },
    {
      list: values
        .filter((value) => !charts.includes(value))
        .map((value) => about(value.label, inALine(value))),
    },
    ...charts.map(({ label, bars = [] }) => ({
      head: [label, _("Chance")],
      rows: bars.map((bar) => [phrase(bar), bar.percent]),
    })),
    ...answer.display.figures.flatMap((one) =>
      one.kind === "table" && !brief ? [{ title: one.title }, { head: one.head, rows: one.rows }] : [],
    ),
    { text: steps.map(({ text }) => text).join(" ") },
    {
      list: rulings.map(({ name, text }) =>
        switched.includes(name) ? about(_("Switched ruling"), text) : _("Ruling: {text}", { text }),
      ),
    },
  ];
}

/**
 * The inputs that apply, in words. Rare ones count only where they were changed.
 * @param {Field[]} fields
 * @param {Values} understood
 * @param {Values} typed
 * @returns {string[]}
 */
export function situation(fields, understood, typed) {
  return fields.flatMap((field) => {
    const value = understood[field.name];
    if (!holds(field.when, understood) || value === null || value === "") return [];
    if (field.fixed || field.kind === "map" || field.kind === "words") return [];
    if (field.rare && value === defaultOf(field, understood)) return [];
    if (field.kind === "flag") return value ? [field.label] : [];
    if (field.kind === "list") {
      return value.map(
        (/** @type {Values} */ item, /** @type {number} */ at) =>
          `${field.title} ${at + 1} (${situation(field.fields ?? [], item, typed[field.name]?.[at] ?? {}).join(", ")})`,
      );
    }
    const chosen = field.options?.filter(({ key }) => String(value).split(",").includes(key));
    const text = chosen?.map(({ label }) => label).join(", ") || String(typed[field.name] ?? value);
    const picked = field.units?.find(({ key }) => text.endsWith(` ${key}`));
    if (picked) return [about(field.label, text.slice(0, -picked.key.length) + picked.label)];
    return [about(field.label, phrase({ text, unit: /\d$/.test(text) ? field.unit : "" }))];
  });
}
