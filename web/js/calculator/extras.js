/** What only some calculators have: a saved plan, pictures and tables, and a button that starts an expedition. */

import { fill, h } from "../dom.js";
import { effective } from "../forms/values.js";
import { _ } from "../i18n.js";
import { lazily } from "../lazily.js";
import { embedded } from "../site.js";
import { button } from "../widgets.js";

/**
 * @param {CalculatorPage} page
 * @param {() => ReturnType<typeof import("./session.js").createSession>} session
 */
export async function createExtras(page, session) {
  const { form, game } = page;
  const [figures, plans] = await Promise.all([
    form.plan && import("../figures.js"),
    form.plan && !embedded && import("./plan.js"),
  ]);
  const plan = plans ? plans.createPlan(page, (question) => session().ask(question)) : undefined;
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
    const { inputs, rulings } = session().question;
    const from = { calculator: form.id, inputs, rulings };
    (await lazily(import("../play/launch.js")))?.launch(game.key, plan?.name() ?? _("Expedition"), from);
  }

  const start =
    form.launch && !embedded && button(form.launch, setOut, { icon: "tent", kind: "primary launch" });
  const toLegs =
    plan && button(_("Edit the legs"), () => plan.element.scrollIntoView(), { icon: "pen", kind: "to-legs" });
  return {
    plan,
    below: [start, toLegs, tables],
    /**
     * Fills in the tables, and gives the pictures.
     * @param {Answer} answer
     */
    show(answer) {
      const { display } = answer;
      plan?.describe(answer);
      if (!figures) return [];
      fill(
        tables,
        display.figures.map((one) => one.kind === "table" && figures.figureTable(one, apply)),
      );
      return display.figures.map((one) => one.kind === "strip" && figures.routeStrip(one));
    },
  };
}
