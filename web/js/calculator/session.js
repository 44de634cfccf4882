/** One calculator's question, and the latest answer that matches it. */

import { adopted } from "../forms/values.js";
import { askPython } from "../python/client.js";
import { newSeed } from "../shared/faces.js";
import { lang } from "../shared/i18n.js";
import { diceOf } from "./dice.js";
import { blank, parameters } from "./links.js";

/**
 * @typedef {object} Listener
 * @property {(question: Question, source?: string) => void} asked
 * @property {(reply: Reply | undefined) => void} replied Gets nothing while the answer is awaited.
 * @property {(question: Question, answer: Answer) => void} answered Gets the question just as it was sent.
 * @property {() => boolean} isHeld Whether even the default question must wait for `complete`.
 * @property {(question: Question) => Promise<{inputs: Values, fault?: Problem}>} complete Adds what no link holds.
 * @property {() => Promise<void>} recorded Resolves once the address has the question, so that a reload keeps it.
 */

/**
 * @param {CalculatorPage} page
 * @param {Listener} listener
 */
export function createSession(page, listener) {
  const { form, game } = page;
  let question = blank();
  /** @type {Reply | undefined} */
  let reply;
  /** @type {{edit: import("./dice.js").DiceEdit, roll: boolean}[]} */
  let diceEdits = [];
  let presumed = false;
  let busy = false;
  let closed = false;

  /**
   * @param {Question} next
   * @param {string} [source] What the user changed, if it was the user.
   */
  function ask(next, source) {
    if (closed) return;
    question = next;
    // The page carries the default answer, so that one needs no Python.
    listener.asked(question, source);
    const answer = (!listener.isHeld() && parameters(next, form).length === 0 && page.answer) || undefined;
    settle(answer && { answer });
    if (!answer && !busy) pump();
  }

  /** Only the newest question is sent on, and only its reply is shown. */
  async function pump() {
    busy = true;
    while ((!reply || presumed) && !closed) {
      const sent = question;
      const { inputs: whole, fault } = await listener.complete(sent);
      const wanted = () => sent === question && !closed;
      if (!wanted()) continue;
      const { dice, rulings, seed } = sent;
      /** @type {AnswerRequest} */
      const request = { calculator: form.id, inputs: whole, dice, rulings, seed, lang, pack: page.pack };
      /** @type {Reply} */
      const got = fault ? { errors: [fault] } : await askPython("answer", game.key, request, wanted, true);
      await listener.recorded();
      if (!wanted()) continue;
      if (got.answer) listener.answered(sent, got.answer);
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
    presumed = false;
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
     * Shows an answer that was saved earlier, without starting Python.
     * @param {Question} first
     * @param {Answer} answer It comes from a link, and may be of a shape that can't be drawn.
     * @returns {boolean} Whether it is on show.
     */
    presume(first, answer) {
      question = first;
      listener.asked(question);
      try {
        settle({ answer });
        presumed = true;
      } catch (error) {
        console.warn(error);
      }
      return presumed;
    },
    /** Has Python check a presumed answer, which stays on show meanwhile. */
    confirm() {
      if (presumed && !busy) pump();
    },
    close() {
      closed = true;
    },
  };
}
