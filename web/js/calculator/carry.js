/** What was entered in a calculator is there on coming back, and what a game's calculators share follows the user. */

import { effective, withoutDefaults } from "../forms/values.js";
import { blank } from "./links.js";

/** Under another pack there are other choices and defaults, so each has its own of these. */
/** @type {Map<string, {inputs: Values, rulings: Values}>} */
const byGame = new Map();
/** @type {Map<string, Question>} */
const byCalculator = new Map();

/**
 * @param {CalculatorPage} page
 * @param {Question} question
 * @param {Answer} [answer] Only a question that has one passes its values on to other calculators.
 */
export function keep({ game, form, pack }, question, answer) {
  byCalculator.set(form.id + pack, question);
  if (!answer) return;
  const kept = byGame.get(game.key + pack) ?? blank();
  byGame.set(game.key + pack, kept);
  const values = effective(form.inputs, question.inputs);
  for (const { name, shared } of form.inputs) if (shared) kept.inputs[name] = values[name];
  Object.assign(kept.rulings, effective(form.rulings, question.rulings));
  // An answer to the example that a page starts with says nothing about the user's own party.
  if (Object.keys(withoutDefaults(form.inputs, question.inputs)).length === 0) return;
  for (const { name, shared } of answer.display.values) if (shared) kept.inputs[name] = answer.values[name];
}

/**
 * @param {CalculatorPage} page
 * @returns {Question}
 */
export function keptQuestion({ game, form, pack }) {
  const kept = byGame.get(game.key + pack) ?? blank();
  /** @type {(fields: Field[], values: Values) => Values} */
  const those = (fields, values) =>
    Object.fromEntries(fields.filter(({ name }) => name in values).map(({ name }) => [name, values[name]]));
  const shared = those(
    form.inputs.filter((field) => field.shared),
    kept.inputs,
  );
  return {
    ...blank(),
    id: byCalculator.get(form.id + pack)?.id,
    inputs: { ...byCalculator.get(form.id + pack)?.inputs, ...shared },
    rulings: those(form.rulings, kept.rulings),
  };
}
