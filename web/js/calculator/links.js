/** A question as a link, and back. */

import { isRecord, shallow, shaped, withoutDefaults } from "../forms/values.js";
import { packParameter } from "../packs/choice.js";
import { pack, unpack } from "../shared/packing.js";
import { SETTINGS } from "../shared/site.js";

/** What chat apps, mailers and ad networks add to a link. */
export const TRACKING =
  /^(utm_|mc_|mtm_|pk_|_|ref(_|$))|clid$|^(igsh|igshid|si|gbraid|wbraid|mibextid|srsltid|mkt_tok|source)$/i;
const LONGEST_IN_QUERY = 100;
const DEEPEST = 6;

/** @returns {Question} */
export function blank() {
  return { inputs: {}, dice: {}, rulings: {} };
}

/**
 * @typedef {object} Link
 * @property {Question} question
 * @property {boolean} anew It asks for a fresh start, with nothing that the page remembers.
 * @property {any} saved The answer that an embed carries.
 * @property {boolean} damaged
 * @property {string[]} doubled The names that it gives twice.
 */

/**
 * The parameters come from the query and from the object in `#z=`, under the same names.
 * @param {string} href
 * @param {Form} form
 * @returns {Promise<Link>}
 */
export async function readLink(href, form) {
  const url = new URL(href);
  const packed = /^#z=([^&?]+)/.exec(url.hash)?.[1];
  const unpacked = packed === undefined ? {} : await unpack(packed).catch(() => undefined);
  const damaged = !isRecord(unpacked) || !shallow(unpacked, DEEPEST * 2);
  const { "saved.answer": saved, pack: _pack, ...long } = damaged ? {} : unpacked;
  /** @type {Map<string, any>} */
  const given = new Map(Object.entries(long));
  const doubled = new Set();
  for (const [name, value] of url.searchParams) {
    if (
      !name ||
      [...SETTINGS, "pack", "new"].includes(name) ||
      ((form.plan || form.on_map) && name === "id") ||
      TRACKING.test(name)
    )
      continue;
    if (given.has(name) && given.get(name) !== value) doubled.add(name);
    given.set(
      name,
      form.inputs.some((field) => field.name === name && field.kind === "list") ? parsed(value) : value,
    );
  }
  const under = (/** @type {string} */ prefix) =>
    [...given]
      .filter(([name]) => name.startsWith(prefix))
      .map(([name, value]) => [name.slice(prefix.length), value]);
  const inputs = Object.fromEntries([...given].filter(([name]) => !/^(dice\.|ruling\.|seed$)/.test(name)));
  /** @param {unknown} faces */
  const listed = (faces) =>
    typeof faces === "string" ? faces : JSON.stringify(faces).replace(/["[\]]/g, "");
  /** @type {Question} */
  const question = {
    inputs: shaped(form.inputs, inputs),
    dice: Object.fromEntries(under("dice.").map(([name, faces]) => [name, listed(faces)])),
    rulings: shaped([], Object.fromEntries(under("ruling."))),
    seed: shaped([], { seed: given.get("seed") ?? undefined }).seed,
    id: (form.on_map && url.searchParams.get("id")) || undefined,
  };
  return { question, anew: url.searchParams.has("new"), saved, damaged, doubled: [...doubled] };
}

/** @param {string} text A list written as JSON. Anything else is left for Python to refuse. */
function parsed(text) {
  try {
    const list = JSON.parse(text);
    return shallow(list, DEEPEST) ? list : text;
  } catch {
    return text;
  }
}

/**
 * A question's parameters in a fixed order, without those at their default.
 * @param {Question} question
 * @param {Form} form
 * @returns {[string, unknown][]}
 */
export function parameters(question, form) {
  const order = form.inputs.map((field) => field.name);
  const inputs = Object.entries(withoutDefaults(form.inputs, question.inputs));
  /** @type {(prefix: string, values: Values) => [string, unknown][]} */
  const prefixed = (prefix, values) => Object.entries(values).map(([name, value]) => [prefix + name, value]);
  return [
    ...prefixed("", question.id ? { id: question.id } : {}),
    ...inputs.sort(([a], [b]) => order.indexOf(a) - order.indexOf(b)),
    ...prefixed("ruling.", withoutDefaults(form.rulings, question.rulings)),
    ...prefixed("dice.", question.dice),
    ...(question.seed === undefined ? [] : prefixed("", { seed: question.seed })),
  ];
}

/**
 * A link to a question, with the pack that it is asked under.
 * @param {string} base
 * @param {Question} question
 * @param {CalculatorPage} page
 * @param {[string, unknown][]} more
 */
export function linkTo(base, question, page, ...more) {
  return writeLink(base, [...parameters(question, page.form), ...packParameter(page), ...more]);
}

/**
 * The same, for other people. A bare address would be filled in with what their own device remembers.
 * @type {(base: string, question: Question, page: CalculatorPage) => ReturnType<typeof writeLink>}
 */
export function linkForOthers(base, question, page) {
  const bare = parameters(question, page.form).length === 0;
  return bare ? linkTo(base, question, page, ["new", 1]) : linkTo(base, question, page);
}

/**
 * Equal for two questions exactly when their links are.
 * @param {Question} question
 * @param {Form} form
 */
export function fingerprint(question, form) {
  return JSON.stringify(
    parameters(question, form).map(([name, value]) => [name, isShort(value) ? String(value) : value]),
  );
}

/** @param {unknown} value */
function isShort(value) {
  return typeof value !== "object" && String(value).length <= LONGEST_IN_QUERY;
}

/**
 * @param {string} base The page's address, with any settings that the link should keep.
 * @param {[string, unknown][]} named
 * @returns {Promise<string | undefined>} Nothing if it would be too long to be read again.
 */
export async function writeLink(base, named) {
  const url = new URL(base);
  const short = named.filter(([, value]) => isShort(value)).map(([name, value]) => [name, String(value)]);
  const long = named.filter(([, value]) => !isShort(value));
  url.search = new URLSearchParams([...short, ...url.searchParams]).toString().replaceAll("%2C", ",");
  const packed = long.length > 0 ? await pack(Object.fromEntries(long)) : "";
  url.hash = packed ? `z=${packed}` : "";
  return packed === undefined ? undefined : url.href;
}
