/** Roll, I rolled, and the dice so far. */

import { fill, h } from "../shared/dom.js";
import { facePad } from "../shared/faces.js";
import { _, ngettext } from "../shared/i18n.js";
import { recall, remember } from "../shared/memory.js";
import { button, iconButton } from "../shared/widgets.js";

const MOST_FACES_SHOWN = 24;

/**
 * The faces that an answer used, as a question holds them.
 * @param {Answer} answer
 */
export function diceOf(answer) {
  return Object.fromEntries(answer.rolls.map(({ name, faces }) => [name, faces.join(",")]));
}

/** @typedef {(answer: Answer) => Record<string, string>} DiceEdit The dice to use next, from the current answer. */

/**
 * @param {(edit: DiceEdit, roll?: boolean) => void} change With `roll`, the app rolls whatever is missing.
 */
export function createDice(change) {
  const element = h("div", { class: "dice" });
  let padOpen = Boolean(recall("own dice"));

  /** @param {Answer} answer */
  function show(answer) {
    const { rolls, needs, display } = answer;
    const [next] = needs;
    element.hidden = !next && rolls.length === 0;
    const togglePad = () => {
      padOpen = !(next && padOpen);
      remember("own dice", padOpen);
      if (next) show(answer);
      else change(() => ({})); // the next roll begins
    };
    const roll = () => change(next ? diceOf : () => ({}), true);
    fill(
      element,
      h(
        "div",
        { class: "actions" },
        button(next ? _("Roll") : _("Roll again"), roll, {
          icon: "die",
          kind: "primary",
          "data-focus": "roll",
        }),
        button(_("I rolled"), togglePad, {
          "aria-expanded": String(Boolean(next && padOpen)),
          "data-focus": "own",
        }),
        rolls.length > 0 &&
          iconButton("eraser", _("Clear"), () => change(() => ({})), { "data-focus": "clear" }),
      ),
      next && padOpen && facePad(padLabel(next, display.dice[next.name]), next.sides, enter),
      rolls.length > 0 &&
        h(
          "ul",
          { class: "rolled" },
          rolls.map((one) => rolled(one, display.dice[one.name]?.label ?? "")),
        ),
    );
  }

  /**
   * Taps may come faster than answers, so the die is the one needed when the tap's turn comes.
   * @param {number} face
   */
  function enter(face) {
    change((answer) => {
      const dice = diceOf(answer);
      const [need] = answer.needs;
      if (need && face <= need.sides) dice[need.name] = [dice[need.name], face].filter(Boolean).join(",");
      return dice;
    });
  }

  /**
   * @param {Answer["rolls"][number]} roll
   * @param {string} label
   */
  function rolled({ name, faces }, label) {
    const takeBack = () =>
      change((answer) => {
        const { [name]: listed = "", ...dice } = diceOf(answer);
        const earlier = listed.split(",").slice(0, -1).join(",");
        return earlier ? { ...dice, [name]: earlier } : dice;
      });
    return h(
      "li",
      { "data-roll": name },
      h("span", { class: "die-name" }, label),
      faces.length > MOST_FACES_SHOWN && "…",
      faces.slice(-MOST_FACES_SHOWN).map((face) => h("span", { class: "die" }, face)),
      iconButton("close", _("Take back: {die}", { die: label }), takeBack, { "data-focus": `back-${name}` }),
    );
  }

  return { element, show };
}

/**
 * @param {Answer["needs"][number]} need
 * @param {{label: string, die: string}} [about]
 */
function padLabel({ count }, about = { label: "", die: "" }) {
  return ngettext("{label}: tap your {die}", "{label}: tap {n} more {die}", count, about);
}
