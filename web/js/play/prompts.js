/** Carries out a command, asking first for whatever Python says that it needs: a form, dice, a choice or a second thought. */

import { fill, h } from "../shared/dom.js";
import { facePad, newSeed } from "../shared/faces.js";
import { guard } from "../shared/guard.js";
import { _, ngettext } from "../shared/i18n.js";
import { openSheet } from "../shared/sheet.js";
import { askForm } from "../shared/sheet-form.js";
import { button, notice } from "../shared/widgets.js";
import { askTable } from "./table-roll.js";

/** @typedef {(command: Values) => Promise<Played>} Act */

/**
 * @param {Act} act
 * @param {Values} command
 * @param {(reply: Played) => void} done
 */
export async function carryOut(act, command, done) {
  follow(act, command, await act(command), done);
}

/**
 * @param {Act} act
 * @param {Values} command With all that has been asked for so far.
 * @param {Played} reply
 * @param {(reply: Played) => void} done
 */
function follow(act, command, reply, done) {
  if (reply.form) askValues(act, command, reply.form, done);
  else if (reply.needs) askDice(act, command, reply.needs, done);
  else if (reply.ask) askTable(act, command, reply.ask, (sent, next) => follow(act, sent, next, done));
  else if (reply.objection) askAnyway(act, command, reply.objection, done);
  else if (reply.question) askWhich(act, command, reply.question, done);
  else done(reply);
}

/**
 * @param {Act} act
 * @param {Values} command
 * @param {NonNullable<PlayReply["question"]>} question
 * @param {(reply: Played) => void} done
 */
function askWhich(act, command, { title, text, choices }, done) {
  const choose = (/** @type {Values} */ more) => {
    close();
    carryOut(act, { ...command, ...more }, done);
  };
  const close = openSheet(
    title,
    h("p", {}, text),
    choices.map(({ label, icon, primary, command: more }) =>
      button(label, () => choose(more), { icon, kind: primary ? "primary" : "" }),
    ),
  );
}

/**
 * @param {Act} act
 * @param {Values} command
 * @param {NonNullable<PlayReply["objection"]>} objection
 * @param {(reply: Played) => void} done
 */
function askAnyway(act, command, { text, rule }, done) {
  const insist = () => {
    close();
    carryOut(act, { ...command, anyway: true }, done);
  };
  const close = openSheet(
    _("Against the rules"),
    notice(text),
    h(
      "div",
      { class: "ruling" },
      h("strong", {}, rule.label),
      " ",
      h("code", {}, rule.id),
      h("p", {}, rule.text),
    ),
    h(
      "div",
      { class: "actions" },
      button(_("Cancel"), () => close(), { kind: "primary" }),
      button(_("Do it anyway"), insist),
    ),
  );
}

/**
 * @param {Act} act
 * @param {Values} command
 * @param {PlayForm} form
 * @param {(reply: Played) => void} done
 */
async function askValues(act, command, form, done) {
  const seed = form.rolls ? command.seed : (command.seed ?? newSeed());
  const send = (/** @type {Values} */ values) => act({ ...command, values, seed, shown: form.values });
  const { reply, values } = await askForm(form, send, form.rolls ? { action: _("Roll") } : {});
  follow(act, { ...command, values, seed }, reply, done);
}

/**
 * @param {Act} act
 * @param {Values} command
 * @param {PlayNeed} first
 * @param {(reply: Played) => void} done
 */
function askDice(act, command, first, done) {
  /** @type {{need: PlayNeed, face: number}[]} */
  const rolled = [];
  const body = h("div", { class: "stack own-dice" });
  /** @type {PlayNeed | undefined} */
  let need = first;
  let taps = Promise.resolve();

  /** @type {(change: (need: PlayNeed) => Values | undefined) => void} */
  const inTurn = (change) => {
    taps = taps.then(async () => {
      if (!need) return;
      const extra = change(need);
      /** @type {Record<string, number[]>} */
      const dice = { ...command.dice };
      for (const { need, face } of rolled) dice[need.name] = [...(dice[need.name] ?? []), face];
      const sent = { ...command, dice, ...extra };
      const reply = await act(sent);
      need = reply.needs;
      if (need) return show(need);
      close();
      follow(act, sent, reply, done);
    });
    guard(taps);
  };

  /** @param {PlayNeed} next */
  function show(next) {
    const enter = (/** @type {number} */ face) =>
      inTurn((now) => void (face <= now.sides && rolled.push({ need: now, face })));
    const label = ngettext("{label}: tap your {die}", "{label}: tap {n} more {die}", next.count, {
      label: next.label,
      die: next.die,
    });
    const pad = facePad(label, next.sides, enter);
    for (const face of pad.querySelectorAll(".face")) face.toggleAttribute("data-repeats", true);
    fill(
      body,
      h(
        "p",
        { class: "help" },
        rolled
          .slice(-6)
          .map(({ need, face }) => `${need.label} ${face}`)
          .join(" · "),
      ),
      pad,
      h(
        "div",
        { class: "actions" },
        button(_("Take back"), () => inTurn(() => void rolled.pop()), {
          icon: "undo",
          "data-repeats": true,
          disabled: rolled.length === 0,
        }),
        button(_("Roll the rest"), () => inTurn(() => ({ seed: newSeed() })), { icon: "die" }),
      ),
    );
  }

  show(first);
  const close = openSheet(_("Your dice"), body);
}
