/** The answer that an embed's link carries, so that it shows with no Python. */

import { isRecord } from "../forms/values.js";
import { digest } from "../packs/choice.js";
import { lang } from "../shared/i18n.js";
import { fingerprint } from "./links.js";

const WORDED = { text: "string" };
const SHAPE = {
  rolls: [{ name: "string", faces: ["number"] }],
  needs: [{ name: "string", sides: "number", count: "number" }],
  steps: [{ ...WORDED, rule: "string" }],
  rulings: [{ ...WORDED, rule: "string" }],
  display: { dice: {}, figures: [{}], values: [{ ...WORDED, name: "string", label: "string" }] },
};
const FIGURES = {
  strip: {
    title: "string",
    legs: [{ ...WORDED, label: "string" }],
    nights: [{ day: "number", at: "number" }],
  },
  map: {
    stops: [["number"]],
    path: [["number"]],
    reach: [["number"]],
    nights: [{ day: "number", at: "number" }],
  },
  table: {
    name: "string",
    title: "string",
    head: ["string"],
    rows: [["string"]],
    numbers: ["number"],
    changes: [],
  },
};
const BARS = [{ ...WORDED, key: "string", share: "number", percent: "string" }];

/**
 * Names the question that an answer belongs to. Editing a snippet's inputs makes its saved answer void.
 * @param {Question} question
 * @param {CalculatorPage} page
 */
const stamp = (question, { form, pack }) =>
  `${form.id} ${lang} ${fingerprint(question, form)}${pack ? digest(pack) : ""}`;

/**
 * @param {Question} question
 * @param {CalculatorPage} page
 * @param {Answer} answer
 * @returns {[string, unknown]}
 */
export function savedParameter(question, page, { rolls, needs, steps, rulings, display }) {
  const { pack, built, form, house } = page;
  const under = pack && pack !== built ? { of: digest(pack), house, form } : undefined;
  return ["saved.answer", { of: stamp(question, page), rolls, needs, steps, rulings, display, under }];
}

/**
 * @param {import("./links.js").Link} link What it carries could be anything.
 * @param {CalculatorPage} page
 * @returns {Answer | undefined}
 */
export function savedAnswer({ saved, question }, page) {
  if (!fits(saved, SHAPE) || saved.of !== stamp(question, page)) return undefined;
  /** @type {Shown[]} */
  const values = saved.display.values;
  const drawable =
    values.length > 0 &&
    values.every(({ bars }) => bars === undefined || (fits(bars, BARS) && bars.length > 0));
  const pictured = saved.display.figures.every(
    (/** @type {any} */ one) =>
      !one.pins &&
      Object.entries(FIGURES).some(
        ([kind, shape]) => one.kind === kind && fits({ numbers: [], changes: [], ...one }, shape),
      ),
  );
  return drawable && pictured ? { ...saved, values: {}, inputs: {} } : undefined;
}

/**
 * @param {unknown} value
 * @param {unknown} shape A type's name, a list of one shape, or an object of shapes.
 * @returns {boolean}
 */
function fits(value, shape) {
  if (Array.isArray(shape))
    return Array.isArray(value) && value.every((item) => !shape[0] || fits(item, shape[0]));
  if (!isRecord(shape)) return typeof value === shape;
  return isRecord(value) && Object.entries(shape).every(([name, part]) => fits(value[name], part));
}
