/** The texts that a pack has had in this tab, for Undo and Redo. They outlast a reload. */

import { recall, remember } from "../shared/memory.js";

const MOST_STEPS = 50;
const MOST_CHARACTERS = 500_000;

/** @typedef {{id: string, texts: string[], at: number}} Steps */

/** @type {(game: string, id: string) => Steps} A game has the steps of one pack at a time. */
function stepsOf(game, id) {
  const kept = recall(`steps:${game}`, "sessionStorage");
  return kept?.id === id ? kept : { id, texts: [], at: -1 };
}

/**
 * Notes the present text. One that another tab has written is a step like any other.
 * @param {Saved} saved
 * @param {string} text
 */
export function noteStep({ game, id }, text) {
  const { texts, at } = stepsOf(game, id);
  if (texts[at] === text) return;
  const kept = [...texts.slice(0, at + 1), text].slice(-MOST_STEPS);
  while (kept.length > 2 && kept.join("").length > MOST_CHARACTERS) kept.shift();
  remember(`steps:${game}`, { id, texts: kept, at: kept.length - 1 }, "sessionStorage");
}

/** @type {(saved: Saved, way: 1 | -1) => boolean} */
export function canStep({ game, id }, way) {
  const { texts, at } = stepsOf(game, id);
  return at + way in texts;
}

/** @type {(saved: Saved, way: 1 | -1) => string | undefined} Moves a step, and gives the text there. */
export function step({ game, id }, way) {
  const steps = stepsOf(game, id);
  const text = steps.texts[steps.at + way];
  if (text !== undefined) remember(`steps:${game}`, { ...steps, at: steps.at + way }, "sessionStorage");
  return text;
}
