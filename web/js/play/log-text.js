/** A log as JSON text, for storage. An event never changes, so a long log's next day costs the JSON of that day alone. */

/** @type {WeakMap<object, string>} */
const eventTexts = new WeakMap();

/** @param {{log: Values[], cursor: number}} body */
export function logText({ log, cursor }) {
  const events = log.map((event) => {
    if (!eventTexts.has(event)) eventTexts.set(event, JSON.stringify(event));
    return eventTexts.get(event);
  });
  return `{"log":[${events.join()}],"cursor":${cursor}}`;
}
