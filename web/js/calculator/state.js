/**
 * What a game's calculators remember, and which question a page opens with. Every function here is pure.
 *
 * There are two layers. The device's has what the user has entered, and only the user's own changes write to it.
 * The tab's has what else was on screen when a page was left by a tap: a link's values, a save's, or those that
 * Back brought up. It lies over the device's, so what was in view follows the user, and never erases what was typed.
 *
 * A layer has a shared input under its name, a ruling under `ruling.<name>`, a calculator's other inputs together
 * under its id, the save that it has open under `<id> save`, and a list that another has taken the place of under
 * `<id> replaced`. Null stands for the default.
 */

import { fitted, isRecord, withoutDefaults } from "../forms/values.js";

/** @typedef {{device: Values, tab: Values}} Memory */
/** @typedef {{calculator: string, inputs: Values}} Source A question whose answer fills in shared inputs. */

/**
 * A calculator's page at one moment.
 * @typedef {object} Screen
 * @property {Form} form
 * @property {Question} question
 * @property {string} [save] The id of the plan or the map that keeps this question.
 * @property {string[]} passes The values of its answer that are other calculators' inputs, such as a party's rate.
 */

/** @type {(one: unknown, other: unknown) => boolean} */
const same = (one, other) => JSON.stringify(one ?? null) === JSON.stringify(other ?? null);

/**
 * A value that waits for Python stands in a layer as `{source, was}`.
 * @param {any} value
 * @returns {value is {source: Source, was: any}}
 */
const isAwaited = (value) => isRecord(value) && isRecord(value.source);

/** @param {any} value */
const known = (value) => (isAwaited(value) ? value.was : value) ?? null;

/**
 * A screen as the entries of a layer.
 * @param {Screen} screen
 */
function entriesOf({ form, question, save }) {
  const own = withoutDefaults(form.inputs, question.inputs);
  const rulings = withoutDefaults(form.rulings, question.rulings);
  /** @type {Values} */
  const entries = {};
  for (const { name } of form.inputs.filter(({ shared }) => shared)) {
    entries[name] = own[name] ?? null;
    delete own[name];
  }
  for (const { name } of form.rulings) entries[`ruling.${name}`] = rulings[name] ?? null;
  entries[form.id] = save || Object.keys(own).length === 0 ? null : own;
  entries[`${form.id} save`] = save ?? null;
  return entries;
}

/** @type {(memory: Memory, screen: Screen) => Values} */
function awaitedEntries({ device, tab }, { form, question, passes }) {
  const source = { calculator: form.id, inputs: question.inputs };
  return Object.fromEntries(
    passes.map((name) => [name, { source, was: known({ ...device, ...tab }[name]) }]),
  );
}

/** @param {Screen} screen */
const isExample = ({ form, question }) => same(withoutDefaults(form.inputs, question.inputs), {});

/**
 * Puts entries on the device, in place of any that the tab has.
 * @type {(memory: Memory, entries: Values) => Memory}
 */
export function withOwn(memory, entries) {
  const [device, tab] = [{ ...memory.device, ...entries }, { ...memory.tab }];
  for (const [key, value] of Object.entries(entries)) {
    delete tab[key];
    if (value === null) delete device[key];
  }
  return { device, tab };
}

/**
 * The user has changed the question. It counts whether it has an answer or not.
 * @type {(memory: Memory, before: Question, screen: Screen) => Memory}
 */
export function edited(memory, before, screen) {
  const { form, question, save, passes } = screen;
  const earlier = entriesOf({ ...screen, question: before });
  const changes = Object.fromEntries(
    Object.entries(entriesOf(screen)).filter(([key, value]) => !same(value, earlier[key])),
  );
  if (question.inputs.map) delete changes[form.id]; // a link's map is too large to keep here
  if (form.plan || form.on_map) changes[`${form.id} save`] = save ?? null;
  if (same(before.inputs, question.inputs)) return withOwn(memory, changes);
  // The example that a page starts with says nothing about the user's own party.
  const passed = isExample(screen)
    ? Object.fromEntries(passes.map((name) => [name, null]))
    : awaitedEntries(memory, screen);
  return withOwn(memory, { ...changes, ...passed });
}

/**
 * The user is about to replace their own list with a link's or with the example, so it is put aside.
 * @type {(memory: Memory, screen: Screen) => Memory}
 */
export function putAside(memory, { form, question }) {
  const own = memory.device[form.id];
  const other = !same(own, entriesOf({ form, question, passes: [] })[form.id]);
  return own && other ? withOwn(memory, { [`${form.id} replaced`]: own }) : memory;
}

/**
 * The user has left the page by a tap. A save's values stay in it, and only a party that isn't the user's own has
 * anything new to pass on.
 * @type {(memory: Memory, screen: Screen) => Memory}
 */
export function left(memory, screen) {
  const { id } = screen.form;
  if (screen.save) return memory;
  const entries = entriesOf(screen);
  if (entries[id] === null) delete entries[`${id} save`]; // the bare page hides no save
  const isNew = !isExample(screen) && !same(entries[id], memory.device[id]);
  return overlaid(memory.device, { ...memory.tab, ...entries, ...(isNew && awaitedEntries(memory, screen)) });
}

/** @type {(device: Values, tab: Values) => Memory} The tab keeps only what differs. */
function overlaid(device, tab) {
  const differing = Object.entries(tab).filter(([key, value]) => !same(value, device[key]));
  return { device, tab: Object.fromEntries(differing) };
}

/**
 * Python has answered a source, or with no `values`, refused it.
 * @type {(memory: Memory, source: Source, values?: Values) => Memory}
 */
export function answered({ device, tab }, source, values) {
  /** @type {(layer: Values) => Values} */
  const filled = (layer) =>
    Object.fromEntries(
      Object.entries(layer).map(([key, value]) => [
        key,
        isAwaited(value) && same(value.source, source) ? (values?.[key] ?? value.was) : value,
      ]),
    );
  return overlaid(filled(device), filled(tab));
}

/**
 * The question that the memory has for a form, without any choice that the form doesn't offer.
 * @param {Memory} memory
 * @param {Form} form
 * @returns {{question: Question, save?: string, awaits?: Source}}
 */
export function recalled({ device, tab }, form, sharedOnly = false) {
  const all = { ...device, ...tab };
  /** @type {(fields: Field[], prefix: string) => Values} */
  const those = (fields, prefix) =>
    Object.fromEntries(
      fields.map(({ name }) => [name, known(all[prefix + name])]).filter(([, value]) => value !== null),
    );
  const shared = form.inputs.filter((field) => field.shared);
  const inputs = fitted(form.inputs, { ...(!sharedOnly && all[form.id]), ...those(shared, "") });
  return {
    question: { inputs, dice: {}, rulings: fitted(form.rulings, those(form.rulings, "ruling.")) },
    save: (!sharedOnly && all[`${form.id} save`]) || undefined,
    awaits: shared.map(({ name }) => all[name]).find(isAwaited)?.source,
  };
}

/**
 * What a page opens with. An address that asks anything means the same on every device, and so does a step in the
 * history. Only a bare address is filled in from the memory, and only a tap reopens the last save.
 * @param {Memory} memory
 * @param {Form} form
 * @param {{question: Question, anew: boolean, hasPack?: boolean}} link
 * @param {Pick<Arrival, "by" | "entry">} arrival
 * @returns {ReturnType<typeof recalled>}
 */
export function opening(memory, form, { question, anew, hasPack }, { by, entry }) {
  const { inputs, dice, rulings, seed, id } = question;
  const asks =
    id || hasPack || seed !== undefined || Object.keys({ ...inputs, ...dice, ...rulings }).length > 0;
  if (asks || entry.asked || (anew && by === "address")) return { question };
  const found = recalled(memory, form, anew);
  return by === "tap" ? found : { ...found, save: undefined };
}

/**
 * The question with the user's own rulings and lists, if it has others in their place.
 * @type {(memory: Memory, screen: Screen) => Question | undefined}
 */
export function ownVersion({ device }, { form, question, save }) {
  const own = recalled({ device, tab: {} }, form).question;
  const lists = form.inputs.filter(({ kind, name }) => kind === "list" && !save && name in own.inputs);
  const inputs = {
    ...question.inputs,
    ...Object.fromEntries(lists.map(({ name }) => [name, own.inputs[name]])),
  };
  const rulings = withoutDefaults(form.rulings, own.rulings);
  const hidden =
    Object.keys(rulings).some((name) => String(rulings[name]) !== String(question.rulings[name])) ||
    lists.some(({ name, fields = [] }) => {
      /** @type {(list: unknown) => unknown} */
      const plain = (list) => Array.isArray(list) && list.map((item) => withoutDefaults(fields, item ?? {}));
      return !same(plain(own.inputs[name]), plain(question.inputs[name]));
    });
  return hidden ? { ...question, inputs, rulings: { ...question.rulings, ...rulings } } : undefined;
}

/**
 * All the rulings that the user has switched in a game.
 * @param {Memory} memory
 * @returns {Values}
 */
export function ownRulings({ device }) {
  const switched = Object.entries(device).filter(([key]) => key.startsWith("ruling."));
  return Object.fromEntries(switched.map(([key, value]) => [key.slice("ruling.".length), value]));
}
