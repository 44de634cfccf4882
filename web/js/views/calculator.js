/** A calculator's page: the answer, its dice and working, and the form. */

import { createAnswer } from "../calculator/answer.js";
import { keepShared, sharedQuestion } from "../calculator/carry.js";
import { createDice } from "../calculator/dice.js";
import { createHistory } from "../calculator/history.js";
import { parameters, readLink } from "../calculator/links.js";
import { savedAnswer } from "../calculator/saved.js";
import { createSession } from "../calculator/session.js";
import { strayNotice } from "../calculator/strays.js";
import { createTools } from "../calculator/tools.js";
import { createWorking } from "../calculator/working.js";
import { fill, h } from "../dom.js";
import { createFields, hasControl } from "../forms/fields.js";
import { _ } from "../i18n.js";
import { startPython } from "../python/client.js";
import { embedded } from "../site.js";
import { fold, notice, wide } from "../widgets.js";

/**
 * @param {CalculatorPage} page
 * @param {Arrival} arrival
 * @returns {Promise<View>}
 */
export async function mount(page, arrival) {
  const { form } = page;
  const history = createHistory(page);
  const answer = createAnswer();
  const working = createWorking(page);
  const session = createSession(page, { asked, replied });
  const dice = createDice(session.editDice);
  const inputs = createFields(form.inputs, (given, name) =>
    session.ask({ ...session.question, inputs: given }, name),
  );
  const rulings = createFields(
    form.rulings,
    (given, name) => session.ask({ ...session.question, rulings: given }, name),
    {
      prefix: "ruling.",
    },
  );
  const rulingsFold = fold(
    _("Rulings"),
    { hidden: form.rulings.length === 0, open: wide.matches },
    rulings.element,
  );
  const tools = createTools(page, session);
  const linkNotes = h("div", { class: "notices" });
  const strays = h("div", { class: "notices" });
  const details = h("div", { class: "card answer-details" }, answer.body, dice.element, working.element);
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
    inputs.element,
    rulingsFold,
  );
  const head = h("div", { class: "page-head" }, h("h1", {}, form.question), tools.element);
  const element = h("div", {}, head, linkNotes, h("div", { class: "calculator" }, result, controls));
  /** @type {Problem[]} */
  let problems = [];
  let damagedLink = false;
  let formInUse = false;

  /**
   * @param {Question} question
   * @param {string} [source]
   */
  function asked(question, source) {
    if (source) {
      formInUse = !["dice", "reset", "stray"].includes(source);
      damagedLink = false;
      fill(linkNotes);
    }
    if (!damagedLink) history.record(question, source);
    showForm();
  }

  function showForm() {
    const atRulings = problems.map((one) => ({ ...one, field: one.field.replace(/^rulings\./, "ruling.") }));
    inputs.show(session.question.inputs, problems);
    rulings.show(session.question.rulings, atRulings);
  }

  /** @param {Reply | undefined} reply */
  function replied(reply) {
    element.dataset.state = reply ? (reply.answer ? "current" : "invalid") : "waiting";
    result.setAttribute("aria-busy", String(!reply));
    details.inert = Boolean(reply?.errors);
    tools.show();
    if (!reply) {
      if (!answer.headline.hasChildNodes()) answer.showInstead(form.title, _("Working it out…"));
      return answer.outdate();
    }
    // A frame that sizes itself can't scroll to make up for a shorter answer.
    if (embedded) details.style.minHeight = formInUse && !wide.matches ? `${details.offsetHeight}px` : "";
    keepingStill(formInUse ? controls : undefined, () => {
      problems = reply.errors ?? [];
      const homeless = problems.filter(({ field }) => !hasControl(form.inputs, field) && !isRuling(field));
      fill(
        strays,
        homeless.map((one) => strayNotice(one, session.question, (next) => session.ask(next, "stray"))),
      );
      if (problems.some(({ field }) => isRuling(field))) rulingsFold.open = true;
      if (!reply.answer) return answer.showInstead(_("No answer yet"), _("Check what is marked in red."));
      for (const part of [answer, dice, working]) part.show(reply.answer);
      keepShared(page, session.question, reply.answer);
    });
    showForm();
  }

  /** @param {string} field */
  function isRuling(field) {
    return form.rulings.some(({ name }) => field === `rulings.${name}`);
  }

  /** @param {Arrival} how */
  async function open(how) {
    history.forget();
    const { question, saved, damaged, doubled } = await readLink(location.href, form);
    damagedLink = damaged;
    fill(
      linkNotes,
      damaged &&
        notice(
          _("Part of this link is cut off or damaged, and was left out. Ask for it again."),
          null,
          "bad",
        ),
      doubled.map((name) =>
        notice(_("The link gives “{name}” twice. The last one is used.", { name: name.slice(0, 60) })),
      ),
    );
    if (Object.keys(question.rulings).length > 0) rulingsFold.open = true;
    const carried = embedded && savedAnswer(saved, question, form);
    if (carried) {
      session.presume(question, carried);
      for (const touch of ["click", "focusin"])
        element.addEventListener(touch, session.confirm, { once: true });
      return;
    }
    if (embedded) startPython(page.game.key);
    session.ask(how === "tap" && parameters(question, form).length === 0 ? sharedQuestion(page) : question);
  }

  await open(arrival);
  return {
    element,
    restore: () => open("address"),
    leave() {
      history.forget();
      session.close();
    },
  };
}

/**
 * The answer is above the form and changes height. This keeps the form under the user's thumb where it was.
 * @param {HTMLElement | undefined} element
 * @param {() => void} change
 */
function keepingStill(element, change) {
  const before = element?.getBoundingClientRect().top ?? 0;
  change();
  if (element) scrollBy(0, element.getBoundingClientRect().top - before);
}
