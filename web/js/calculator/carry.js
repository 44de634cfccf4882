/** Inputs that a game's calculators share, and its rulings, follow the user from one to the next. */

import { effective, withoutDefaults } from "../forms/values.js";
import { blank } from "./links.js";

/** @type {Map<string, {inputs: Values, rulings: Values}>} */
const byGame = new Map();

/**
 * @param {CalculatorPage} page
 * @param {Question} question One that has been answered, so its values are good.
 * @param {Answer} answer
 */
export function keepShared({ game, form }, question, answer) {
  const kept = byGame.get(game.key) ?? blank();
  byGame.set(game.key, kept);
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
export function sharedQuestion({ game, form }) {
  const kept = byGame.get(game.key) ?? blank();
  /** @type {(fields: Field[], values: Values) => Values} */
  const those = (fields, values) =>
    Object.fromEntries(fields.filter(({ name }) => name in values).map(({ name }) => [name, values[name]]));
  const shared = form.inputs.filter((field) => field.shared);
  return { ...blank(), inputs: those(shared, kept.inputs), rulings: those(form.rulings, kept.rulings) };
}
