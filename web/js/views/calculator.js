/** A calculator's page: the answer, its dice and working, and the form. */

import { languageMenu } from "../app/languages.js";
import { createAnswer } from "../calculator/answer.js";
import { claimIn } from "../calculator/claim.js";
import { createDice } from "../calculator/dice.js";
import { createExtras } from "../calculator/extras.js";
import { createKeeping } from "../calculator/keeping.js";
import { linkTo } from "../calculator/links.js";
import { createRulings } from "../calculator/rulings.js";
import { createSession } from "../calculator/session.js";
import { strayNotice, toProblem } from "../calculator/strays.js";
import { createTools } from "../calculator/tools.js";
import { createWorking } from "../calculator/working.js";
import { createFields, hasControl } from "../forms/fields.js";
import { fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { address, embedded } from "../shared/site.js";
import { steadier } from "../shared/steady.js";

/**
 * @param {CalculatorPage} page
 * @param {Arrival} arrival
 * @returns {Promise<View>}
 */
export async function mount(page, arrival) {
  const { form } = page;
  /** @type {ReturnType<typeof createSession>} */
  const session = createSession(page, {
    asked,
    replied,
    answered: (question, answer) => keeping.passOn(question, answer),
    isHeld: () => keeping.isHeld(),
    complete: (question) => keeping.complete(question),
    recorded: () => keeping.recorded(),
  });
  const inputs = createFields(form.inputs, (given, name) =>
    session.ask({ ...session.question, inputs: given }, name),
  );
  const rulings = createRulings(form, (given, name) =>
    session.ask({ ...session.question, rulings: given }, name),
  );
  const extras = await createExtras(page, session, inputs.element, (label, next) =>
    keeping.tryOut(label, next),
  );
  /** @type {ReturnType<typeof createKeeping>} */
  const keeping = createKeeping(page, arrival.signal, session, extras);
  const { plan, mapCard } = extras;
  const answer = createAnswer((shown) => [
    ...rulings.marks(session.question.rulings, shown),
    ...extras.show(shown),
  ]);
  const working = createWorking(page);
  const dice = createDice(session.editDice);
  const tools = createTools(page, session, () => plan?.name() ?? form.title, extras);
  const strays = h("div", { class: "notices" });
  const details = h(
    "div",
    { class: "card answer-details" },
    answer.body,
    dice.element,
    extras.below,
    working.element,
  );
  const result = h(
    "section",
    { class: "result", "aria-label": _("Answer") },
    answer.headline,
    strays,
    details,
  );
  const controls = h(
    "form",
    { class: "card inputs", hidden: form.inputs.length === 0, onsubmit: (event) => event.preventDefault() },
    plan?.element,
    inputs.element,
    rulings.element,
  );
  const element = h(
    "div",
    {},
    h("div", { class: "page-head" }, h("h1", {}, form.question), tools.element),
    embedded && tools.written,
    keeping.notes,
    plan?.onPaper,
    h("div", { class: mapCard ? "calculator mapped" : "calculator" }, result, mapCard, controls),
    extras.trial,
    embedded &&
      h(
        "div",
        { class: "table-head" },
        answer.echo,
        languageMenu(() => linkTo(address(page.route), session.question, page)),
      ),
  );
  /** @type {Problem[]} */
  let problems = [];
  let claim = claimIn(arrival.href);
  const steadily = steadier(element, answer.body);

  /**
   * @param {Question} question
   * @param {string} [source]
   */
  function asked(question, source) {
    if (source) claim = undefined;
    steadily(() => {
      keeping.asked(question, source);
      showForm();
    });
  }

  function showForm() {
    inputs.show(session.question.inputs, problems);
    rulings.show(session.question.rulings, problems);
    if (mapCard) mapCard.hidden = keeping.isDamaged();
  }

  /** @param {Reply | undefined} reply */
  function replied(reply) {
    element.dataset.state = reply ? (reply.answer ? "current" : "invalid") : "waiting";
    result.setAttribute("aria-busy", String(!reply));
    details.inert = Boolean(reply?.errors);
    tools.show();
    extras.panel?.then((panel) => (reply === session.reply ? panel?.show(reply) : undefined));
    if (!reply) {
      if (claim) answer.showClaim(claim);
      else if (!answer.headline.querySelector(".figure, .instead"))
        answer.showInstead(form.title, _("Working it out…"));
      return answer.outdate();
    }
    claim = undefined;
    const isSettled = reply.answer?.needs.length === 0 && reply.answer.rolls.length > 0;
    steadily(() => {
      problems = reply.errors ?? [];
      const homeless = problems.filter(
        ({ field }) =>
          (!hasControl(form.inputs, field) && !rulings.has(field)) ||
          (field === "terrain_words" && field in session.question.inputs),
      );
      fill(
        strays,
        homeless.map((one) => strayNotice(one, session.question, (next) => session.ask(next, "stray"))),
      );
      showForm();
      if (!reply.answer) return answer.showInstead(_("No answer yet"), toProblem(element, homeless));
      for (const part of [answer, dice, working]) part.show(reply.answer);
    }, isSettled);
  }

  await keeping.open(arrival);
  for (const touch of ["click", "focusin"]) element.addEventListener(touch, session.confirm, { once: true });
  return {
    element,
    keepsState: true,
    usePack: keeping.usePack,
    restore: keeping.restore,
    leave: keeping.leave,
  };
}
