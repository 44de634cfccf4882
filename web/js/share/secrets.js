/** Keeps what is the referee's out of a map that is handed to other people. */

/** The comments that `maps/formats/comments.py` keeps a key and secrets in. */
const REFEREES = /^#farstride \["(?:referee's |key"|encounters")[^\n]*\n?/gm;

/**
 * @param {Values} inputs A route's, whose `map` is a text or a saved map's body.
 * @param {string[]} [stops] The numbers of its hexes, from first to last. They replace names, which may be secret.
 * @returns {Values}
 */
export function withoutSecrets({ map, ...inputs }, stops = []) {
  const body = typeof map === "string" ? { text: map } : map;
  const text = body.text?.replace(REFEREES, "");
  if (text === body.text) return { ...inputs, map };
  const [from, ...rest] = stops;
  const numbered = from && { from, to: rest.pop(), via: rest.join(" ") || undefined };
  return { ...inputs, ...numbered, map: { ...body, text } };
}
