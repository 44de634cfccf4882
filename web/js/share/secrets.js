/** Keeps what is the referee's out of a map that is handed to other people. */

/** The comments that `maps/formats/comments.py` keeps notes and secrets in. */
const REFEREES = /^#farstride \["referee's [^\n]*\n?/gm;

/**
 * @param {Values} inputs A route's, whose `map` is a text or a saved map's body.
 * @returns {Values}
 */
export function withoutSecrets({ map, ...inputs }) {
  const body = typeof map === "string" ? { text: map } : map;
  const text = body.text?.replace(REFEREES, "");
  return { ...inputs, map: text === body.text ? map : { ...body, text } };
}
