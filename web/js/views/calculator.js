/** A calculator's page: the answer, its dice and working, and the form. */

import { createAnswer } from "../calculator/answer.js";
import { keep, keptQuestion } from "../calculator/carry.js";
import { createDice } from "../calculator/dice.js";
import { createExtras } from "../calculator/extras.js";
import { createHistory } from "../calculator/history.js";
import { linkTo, parameters, readLink, writeLink } from "../calculator/links.js";
import { savedAnswer } from "../calculator/saved.js";
import { createSession } from "../calculator/session.js";
import { strayNotice, toProblem } from "../calculator/strays.js";
import { createTools } from "../calculator/tools.js";
import { createWorking } from "../calculator/working.js";
import { fill, h } from "../dom.js";
import { createFields, hasControl } from "../forms/fields.js";
import { _, lang } from "../i18n.js";
import { languageMenu } from "../languages.js";
import { packIn } from "../packs/choice.js";
import { askPython, startPython } from "../python/client.js";
import { visit } from "../router.js";
import { address, embedded } from "../site.js";
import { steadier } from "../steady.js";
import { fold, notice, wide } from "../widgets.js";

/**
 * @param {CalculatorPage} page
 * @param {Arrival} arrival
 * @returns {Promise<View>}
 */
export async function mount(page, arrival) {
  const { form } = page;
  /** @type {Awaited<ReturnType<typeof createExtras>>} */
  const { plan, ...extras } = await createExtras(
    page,
    () => session,
    () => inputs.element,
  );
  const history = createHistory(page, () => plan?.historyState() ?? null);
  const answer = createAnswer(extras.show);
  const working = createWorking(page);
  const session = createSession(page, { asked, replied, complete: extras.complete });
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
  const tools = createTools(page, session, () => plan?.name() ?? form.title, extras);
  const linkNotes = h("div", { class: "notices" });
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
    rulingsFold,
  );
  const head = h("div", { class: "page-head" }, h("h1", {}, form.question), tools.element);
  const element = h(
    "div",
    {},
    head,
    embedded && tools.written,
    linkNotes,
    plan?.onPaper,
    h(
      "div",
      { class: extras.mapCard ? "calculator mapped" : "calculator" },
      result,
      extras.mapCard,
      controls,
    ),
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
  let damagedLink = false;
  const steadily = steadier(element, answer.body);

  /**
   * @param {Question} question
   * @param {string} [source]
   */
  function asked(question, source) {
    if (source) {
      damagedLink = false;
      fill(linkNotes);
    }
    plan?.asked(question, source);
    if (!damagedLink) history.record(question, source);
    keep(page, question);
    steadily(showForm);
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
    extras.panel?.then((panel) => (reply === session.reply ? panel?.show(reply) : undefined));
    if (!reply) {
      if (!answer.headline.hasChildNodes()) answer.showInstead(form.title, _("Working it out…"));
      return answer.outdate();
    }
    steadily(() => {
      problems = reply.errors ?? [];
      const homeless = problems.filter(({ field }) => !hasControl(form.inputs, field) && !isRuling(field));
      fill(
        strays,
        homeless.map((one) => strayNotice(one, session.question, (next) => session.ask(next, "stray"))),
      );
      if (problems.some(({ field }) => isRuling(field))) rulingsFold.open = true;
      showForm();
      if (!reply.answer)
        return answer.showInstead(_("No answer yet"), toProblem(element, homeless.length > 0));
      for (const part of [answer, dice, working]) part.show(reply.answer);
      keep(page, session.question, reply.answer);
    });
  }

  /** @param {string} field */
  function isRuling(field) {
    return form.rulings.some(({ name }) => field === `rulings.${name}`);
  }

  /** @param {Arrival | "back"} how */
  async function open(how) {
    history.forget();
    const { linked } = await packIn(location.href);
    if (how === "back" && (linked ?? page.usual) !== (page.pack ?? ""))
      return visit(location.href, "address");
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
    const carried = embedded && savedAnswer(saved, question, page);
    if (carried) {
      session.presume(question, carried);
      for (const touch of ["click", "focusin"])
        element.addEventListener(touch, session.confirm, { once: true });
      return;
    }
    if (embedded) startPython(page.game.key);
    const resumed =
      how === "tap" &&
      !new URLSearchParams(location.search).has("new") &&
      parameters(question, form).length === 0;
    const planned = await plan?.open(resumed);
    // Going back doesn't save, or leaving the page that way would undo the whole plan.
    if (how === "back") plan?.wentBack(question);
    const wanted = (how !== "back" && planned) || (resumed ? keptQuestion(page) : question);
    // A save keeps the pack that it was made with.
    const stored =
      plan?.keeper?.saved ??
      (wanted.id ? (await (await import("../saves/keeper.js")).load(wanted.id)).saved : undefined);
    const own = stored?.body.pack ?? "";
    if (stored && own !== (page.pack ?? "") && own !== linked) return reopen(wanted, own);
    session.ask((wanted.id && (await (await extras.panel)?.opened(wanted))) || wanted);
  }

  /** @type {(question: Question, pack: string) => Promise<void>} Under another pack, the form is another too. */
  async function reopen(question, pack) {
    history.forget();
    const href = await writeLink(address(page.route), [...parameters(question, form), ["pack", pack]]);
    window.history.replaceState(plan?.historyState() ?? null, "", href);
    visit(href, "address");
  }

  /** @param {string} pack */
  async function usePack(pack) {
    const keeper = plan?.keeper ?? (await extras.panel)?.atlas.keeper;
    if (keeper) {
      const { inputs } = await extras.complete(session.question);
      /** @type {Reply} */
      const { errors } = await askPython("answer", page.game.key, {
        calculator: form.id,
        inputs,
        lang,
        pack: pack || null,
      });
      const text = _("This save has no answer under your rules, so it keeps its own. {cause}", {
        cause: errors?.[0]?.message ?? "",
      });
      if (errors) return fill(linkNotes, notice(text, null, "bad"));
    }
    await keeper?.save({ body: { ...keeper.saved.body, pack: pack || undefined } });
    await reopen(session.question, pack);
  }

  await open(arrival);
  return {
    element,
    keepsState: true,
    usePack,
    restore: () => open("back"),
    leave() {
      history.forget();
      session.close();
    },
  };
}
