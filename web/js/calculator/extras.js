/** What only some calculators have: a saved plan, a map, pictures and tables, and a button that starts an expedition. */

import { visit } from "../app/router.js";
import { effective } from "../forms/values.js";
import { packParameter } from "../packs/choice.js";
import { askPython } from "../python/client.js";
import { fill, h } from "../shared/dom.js";
import { _, lang } from "../shared/i18n.js";
import { lazily } from "../shared/lazily.js";
import { address, embedded } from "../shared/site.js";
import { button } from "../shared/widgets.js";
import { writeLink } from "./links.js";

/**
 * @param {CalculatorPage} page
 * @param {ReturnType<typeof import("./session.js").createSession>} session
 * @param {HTMLElement} fields
 * @param {(label: string, inputs: Values) => void} tryOut
 */
export async function createExtras(page, session, fields, tryOut) {
  const { form, game } = page;
  const [figures, plans] = await Promise.all([
    (form.plan || form.on_map) && import("../shared/figures.js"),
    form.plan && !embedded && import("./plan.js"),
  ]);
  const plan = plans ? plans.createPlan(page, session) : undefined;
  const mapCard = form.on_map && h("div", { class: "card map-card steady" });
  const panel = mapCard ? loadPanel(page, session, mapCard, fields) : undefined;
  /** @param {Question} question */
  const complete = async (question) => (await panel)?.complete(question) ?? { inputs: question.inputs };
  const [tables, trial] = [h("div", { class: "figures" }), h("div", { class: "notices trying" })];

  /** @type {(change: Change, label: string) => void} */
  function apply({ inputs, each }, label) {
    const { question } = session;
    const next = { ...question.inputs, ...inputs };
    const values = effective(form.inputs, question.inputs);
    for (const [name, set] of Object.entries(each))
      next[name] = values[name].map((/** @type {Values} */ item) => ({ ...item, ...set }));
    // The second half of a double tap finds the rows of an answer that is out of date.
    if (session.reply?.answer) tryOut(label, next);
  }

  async function setOut() {
    const { question } = session;
    const from = {
      calculator: form.id,
      inputs: (await complete(question)).inputs,
      rulings: effective(form.rulings, question.rulings),
      pack: page.pack,
    };
    const kind = form.on_map ? "hexcrawl" : "expedition";
    (await lazily(import("../play/launch.js")))?.launch(
      kind,
      game.key,
      plan?.name() === _("Journey") ? undefined : plan?.name(),
      from,
    );
  }

  async function toJourney() {
    const { question, reply } = session;
    const party = reply?.answer?.display.figures.find((one) => one.kind === "map")?.travellers;
    const rulings = Object.entries(question.rulings).map(([name, value]) => [`ruling.${name}`, value]);
    const named = { legs: reply?.answer?.values.legs, ...party, ...Object.fromEntries(rulings) };
    const given = Object.entries(named).filter(([, value]) => value !== null);
    const href = await writeLink(address(`${game.key}/journey/?new=1`), [...given, ...packParameter(page)]);
    if (href && party) visit(href, "tap");
  }

  const journey =
    form.on_map && !embedded && button(_("Make it a journey"), toJourney, { icon: "flag", kind: "launch" });
  const start =
    form.launch && !embedded && button(form.launch, setOut, { icon: "tent", kind: "primary launch" });
  const toLegs =
    plan && button(_("Edit the legs"), () => plan.element.scrollIntoView(), { icon: "pen", kind: "to-legs" });
  return {
    plan,
    panel,
    mapCard,
    complete,
    trial,
    below: [start, journey, toLegs, tables],

    /**
     * The question to open with, which may be a save's, and then the pack that the save was made with.
     * @param {{question: Question, save?: string}} first
     * @param {Arrival} arrival
     * @param {boolean} back
     * @returns {Promise<{question: Question, pack?: string}>}
     */
    async withSave(first, arrival, back) {
      if (plan) return plan.open(first, arrival, back);
      return ((first.question.id || first.save) && (await panel)?.open(first, arrival.entry)) || first;
    },

    /**
     * @param {Question} question
     * @param {string | undefined} source Only the user's own changes have one, and only those are saved.
     * @param {Entry["trying"]} trying
     */
    asked(question, source, trying) {
      plan?.asked(question, source);
      if (source) panel?.then((one) => one?.openMap.keepQuestion(question));
      fill(trial, figures && trying && figures.tryingNotice(trying, session));
    },

    /**
     * Puts the open save under another pack, unless it would have no answer there.
     * @param {string} pack
     * @returns {Promise<string | undefined>} Why not.
     */
    async moveSave(pack) {
      const keeper = plan?.keeper ?? (await panel)?.openMap.keeper;
      if (!keeper) return undefined;
      const { inputs } = await complete(session.question);
      /** @type {AnswerRequest} */
      const request = { calculator: form.id, inputs, lang, pack: pack || null };
      const cause = (await askPython("answer", game.key, request)).errors?.[0]?.message;
      if (cause)
        return _("This save has no answer under your rules, so it keeps its own. {cause}", { cause });
      await keeper.save({ body: { ...keeper.saved.body, pack: pack || undefined } });
    },

    /**
     * Fills in the tables, and gives the pictures.
     * @param {Answer} answer
     */
    show(answer) {
      const { display } = answer;
      plan?.describe(answer);
      if (start) start.hidden = answer.values.passable === false;
      if (journey) journey.hidden = !answer.values.legs?.length;
      if (!figures) return [];
      fill(
        tables,
        display.figures.map((one) => one.kind === "table" && figures.figureTable(one, apply)),
      );
      return display.figures.map((one) => one.kind === "strip" && figures.routeStrip(one));
    },
  };
}

/**
 * The map comes after the form and the answer have been drawn.
 * @param {CalculatorPage} page
 * @param {ReturnType<typeof import("./session.js").createSession>} session
 * @param {HTMLElement} card
 * @param {HTMLElement} form
 */
async function loadPanel(page, session, card, form) {
  await new Promise((resolve) => setTimeout(resolve, 50));
  const panel = (await lazily(import("../map/panel.js")))?.createPanel(page, session, form);
  fill(card, panel?.element);
  return panel;
}
