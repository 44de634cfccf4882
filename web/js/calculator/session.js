/** One calculator's question, and the latest answer that matches it. */

import { newSeed } from "../faces.js";
import { adopted } from "../forms/values.js";
import { lang } from "../i18n.js";
import { askPython } from "../python/client.js";
import { diceOf } from "./dice.js";
import { blank, fingerprint } from "./links.js";

/**
 * @typedef {object} Listener
 * @property {(question: Question, source?: string) => void} asked
 * @property {(reply: Reply | undefined) => void} replied Gets nothing while the answer is awaited.
 */

/**
 * @param {CalculatorPage} page
 * @param {Listener} listener
 */
export function createSession(page, listener) {
  const { form, game } = page;
  /** Answers that need no Python, by their question's fingerprint. */
  const known = new Map([[fingerprint(blank(), form), page.answer]]);
  let question = blank();
  /** @type {Reply | undefined} */
  let reply;
  /** @type {{edit: import("./dice.js").DiceEdit, roll: boolean}[]} */
  let diceEdits = [];
  let busy = false;
  let closed = false;

  /**
   * @param {Question} next
   * @param {string} [source] What the user changed, if it was the user.
   */
  function ask(next, source) {
    question = next;
    const answer = known.get(fingerprint(next, form));
    listener.asked(question, source);
    settle(answer && { answer });
    if (!answer && !busy) pump();
  }

  /** Only the newest question is sent on, and only its reply is shown. */
  async function pump() {
    busy = true;
    while (!reply && !closed) {
      const sent = question;
      /** @type {Reply} */
      const got = await askPython("answer", game.key, { calculator: form.id, ...sent, lang });
      if (sent !== question || closed) continue;
      const inputs = adopted(form.inputs, sent.inputs, got.answer?.inputs ?? got.inputs ?? {});
      // A seed gives other faces in another release. The faces themselves always replay.
      const rolled = got.answer && sent.seed !== undefined && { dice: diceOf(got.answer), seed: undefined };
      question = { ...sent, inputs, ...rolled };
      listener.asked(question);
      settle(got);
    }
    busy = false;
  }

  /** @param {Reply | undefined} next */
  function settle(next) {
    reply = next;
    listener.replied(reply);
    if (reply?.errors) diceEdits = [];
    applyDiceEdit();
  }

  function applyDiceEdit() {
    const answer = reply?.answer;
    const waiting = answer && diceEdits.shift();
    if (waiting)
      ask({ ...question, dice: waiting.edit(answer), seed: waiting.roll ? newSeed() : undefined }, "dice");
  }

  return {
    ask,
    get question() {
      return question;
    },
    get reply() {
      return reply;
    },
    /**
     * @param {import("./dice.js").DiceEdit} edit
     * @param {boolean} [roll]
     */
    editDice(edit, roll = false) {
      if (!reply?.errors) diceEdits.push({ edit, roll });
      applyDiceEdit();
    },
    /**
     * @param {string} print
     * @param {Answer} answer
     */
    know(print, answer) {
      known.set(print, answer);
    },
    close() {
      closed = true;
    },
  };
}
