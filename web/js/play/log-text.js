/** A log as JSON text, for storage. A long log's next day costs the JSON of that day alone. */

import { bodyTexts } from "../saves/database.js";

/** @typedef {{log: Values[], cursor: number}} Body */

/** @type {(cursor: number) => string} */
const ending = (cursor) => `],"cursor":${cursor}}`;

/**
 * Notes a body's text, if it only adds events to the one that it was made from or moves its cursor.
 * @type {(body: Body, basis: Body) => void}
 */
export function noteText(body, basis) {
  const [before, end, kept] = [bodyTexts.get(basis), ending(basis.cursor), basis.log.length];
  const follows = kept > 0 && body.log[kept - 1] === basis.log[kept - 1];
  const endsWithItsLog = Object.keys(basis).join() === "log,cursor" && before?.endsWith(end);
  if (!before || !follows || !endsWithItsLog) return;
  const added = body.log.slice(kept).map((event) => `,${JSON.stringify(event)}`);
  bodyTexts.set(body, before.slice(0, -end.length) + added.join("") + ending(body.cursor));
}
