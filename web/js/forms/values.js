/** Works out what a form shows from its description and the values given so far. */

/**
 * @param {Cases | undefined} cases
 * @param {Values} values
 */
export function holds(cases, values) {
  return !cases || cases.some((one) => Object.entries(one).every(([name, ok]) => ok.includes(values[name])));
}

/**
 * @param {Field} field
 * @param {Values} earlier The values of the fields before it.
 */
export function defaultOf(field, earlier) {
  if (field.default_when) return holds(field.default_when, earlier);
  const offered = field.options?.some(({ when }) => when) ? field.options : [];
  return offered.find((option) => holds(option.when, earlier))?.key ?? field.default;
}

/**
 * Every field's value: the one given, or its default.
 * @param {Field[]} fields
 * @param {Values} given
 */
export function effective(fields, given) {
  /** @type {Values} */
  const values = {};
  for (const field of fields) {
    const value = Object.hasOwn(given, field.name) ? given[field.name] : defaultOf(field, values);
    values[field.name] = field.kind === "flag" ? String(value) === "true" : value;
  }
  return values;
}

/**
 * The given values after one change. A choice that is no longer on offer goes back to its default, and a number that
 * the user hasn't touched follows what its field suggests.
 * @param {Field[]} fields
 * @param {Values} given
 * @param {string} name
 * @param {unknown} value
 */
export function changed(fields, given, name, value) {
  const next = { ...given, [name]: value };
  const [before, values] = [effective(fields, given), effective(fields, next)];
  for (const { name, options, suggested } of fields) {
    const chosen = options?.find((option) => option.key === values[name]);
    if (chosen && !holds(chosen.when, values)) delete next[name];
    if (!suggested || holds(suggested.when, before) === holds(suggested.when, values)) continue;
    if (holds(suggested.when, values)) next[name] ??= suggested.value;
    else if (String(next[name]) === String(suggested.value)) delete next[name];
  }
  return next;
}

/**
 * Values from another calculator, pack or release, without the names and choices that this form doesn't have.
 * @param {Field[]} fields
 * @param {Values} given
 * @returns {Values}
 */
export function fitted(fields, given) {
  const [all, next] = [shaped(fields, given), /** @type {Values} */ ({})];
  for (const { name, kind, options = [], fields: inner = [] } of fields) {
    const [value, earlier] = [all[name], effective(fields, next)];
    const offered = options.filter(({ when }) => holds(when, earlier)).map(({ key }) => key);
    if (value === undefined || (kind === "choice" && !offered.includes(value))) continue;
    if (kind === "several")
      next[name] = String(offered.filter((key) => String(value).split(",").includes(key)));
    else if (kind === "list" && Array.isArray(value))
      next[name] = value.map((item) => fitted(inner, { ...item }));
    else next[name] = value;
  }
  return next;
}

/**
 * Values from a link or a file, safe to draw. One of the wrong shape becomes its text, which Python then refuses.
 * @param {Field[]} fields
 * @param {Values} given
 * @returns {Values}
 */
export function shaped(fields, given) {
  /** @param {unknown} value */
  const plain = (value) => (typeof value === "object" && value ? JSON.stringify(value) : value);
  /** @type {(field: Field | undefined, value: unknown) => unknown} */
  const shape = (field, value) => {
    if (field?.kind === "map" || field?.kind === "words") return value;
    if (!Array.isArray(value) || !["list", "several", "hex"].includes(field?.kind ?? "")) return plain(value);
    return value.map((item) => (field?.fields && isRecord(item) ? shaped(field.fields, item) : plain(item)));
  };
  const fieldOf = (/** @type {string} */ name) => fields.find((field) => field.name === name);
  return Object.fromEntries(
    Object.entries(given).map(([name, value]) => [name, shape(fieldOf(name), value)]),
  );
}

/**
 * @param {Field[]} fields
 * @param {Values} given
 */
export function withoutDefaults(fields, given) {
  const values = effective(fields, given);
  const asText = (/** @type {unknown} */ value) =>
    typeof value === "string" ? value : JSON.stringify(value ?? undefined);
  const atDefault = (/** @type {[string, unknown]} */ [name, value]) =>
    fields.some(
      (field) => field.name === name && (asText(value) ?? "") === (asText(defaultOf(field, values)) ?? ""),
    );
  return Object.fromEntries(Object.entries(given).filter((entry) => !atDefault(entry)));
}

/**
 * Takes choices and flags over as Python understood them, so that `terrain=Forest` lights the right chip.
 * Numbers and names stay as they were typed.
 * @param {Field[]} fields
 * @param {Values} given
 * @param {Values} understood
 * @returns {Values}
 */
export function adopted(fields, given, understood) {
  const next = { ...given };
  for (const field of fields) {
    const [raw, read] = [given[field.name], understood[field.name]];
    if (read === undefined) continue;
    if (field.kind === "list" && Array.isArray(raw)) {
      next[field.name] = raw.map((item, at) =>
        isRecord(item) ? adopted(field.fields ?? [], item, read[at] ?? {}) : item,
      );
    } else if (["choice", "several", "flag"].includes(field.kind)) {
      if (raw !== undefined || read !== effective(fields, next)[field.name]) next[field.name] = read;
    }
  }
  return next;
}

/**
 * @param {unknown} value
 * @returns {value is Values}
 */
export function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * Whether JSON from outside is nested no deeper than this.
 * @param {unknown} value
 * @param {number} depth
 * @returns {boolean}
 */
export function shallow(value, depth) {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((part) => shallow(part, depth - 1));
}
