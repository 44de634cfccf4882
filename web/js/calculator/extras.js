/** What only some calculators have: a saved plan, a map, pictures and tables, and a button that starts an expedition. */

import { fill, h } from "../dom.js";
import { effective } from "../forms/values.js";
import { _ } from "../i18n.js";
import { lazily } from "../lazily.js";
import { packParameter } from "../packs/choice.js";
import { visit } from "../router.js";
import { address, embedded } from "../site.js";
import { button } from "../widgets.js";
import { writeLink } from "./links.js";

/**
 * @param {CalculatorPage} page
 * @param {() => ReturnType<typeof import("./session.js").createSession>} session
 * @param {() => HTMLElement} fields
 */
export async function createExtras(page, session, fields) {
  const { form, game } = page;
  const [figures, plans] = await Promise.all([
    (form.plan || form.on_map) && import("../figures.js"),
    form.plan && !embedded && import("./plan.js"),
  ]);
  const plan = plans ? plans.createPlan(page, (question) => session().ask(question)) : undefined;
  const mapCard = form.on_map && h("div", { class: "card map-card steady" });
  const panel = mapCard ? loadPanel(page, session, mapCard, fields) : undefined;
  /** @param {Question} question */
  const complete = async (question) => (await panel)?.complete(question) ?? { inputs: question.inputs };
  const tables = h("div", { class: "figures" });

  /** @param {Change} change */
  function apply({ inputs, each }) {
    const { question } = session();
    const next = { ...question.inputs, ...inputs };
    const values = effective(form.inputs, question.inputs);
    for (const [name, set] of Object.entries(each))
      next[name] = values[name].map((/** @type {Values} */ item) => ({ ...item, ...set }));
    session().ask({ ...question, inputs: next }, "option");
  }

  async function setOut() {
    const { question } = session();
    const from = {
      calculator: form.id,
      inputs: (await complete(question)).inputs,
      rulings: question.rulings,
      pack: page.pack,
    };
    const kind = form.on_map ? "hexcrawl" : "expedition";
    (await lazily(import("../play/launch.js")))?.launch(
      kind,
      game.key,
      plan?.name() ?? _("Expedition"),
      from,
    );
  }

  async function toJourney() {
    const { question, reply } = session();
    const party = reply?.answer?.display.figures.find((one) => one.kind === "map")?.travellers;
    const rulings = Object.entries(question.rulings).map(([name, value]) => [`ruling.${name}`, value]);
    const named = { legs: reply?.answer?.values.legs, ...party, ...Object.fromEntries(rulings) };
    const given = Object.entries(named).filter(([, value]) => value !== null);
    visit(await writeLink(address(`${game.key}/journey/?new=1`), [...given, ...packParameter(page)]), "tap");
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
    below: [start, journey, toLegs, tables],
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
 * @param {() => ReturnType<typeof import("./session.js").createSession>} session
 * @param {HTMLElement} card
 * @param {() => HTMLElement} form
 */
async function loadPanel(page, session, card, form) {
  await new Promise((resolve) => setTimeout(resolve, 50));
  const panel = (await lazily(import("../map/panel.js")))?.createPanel(page, session(), form());
  fill(card, panel?.element);
  return panel;
}
