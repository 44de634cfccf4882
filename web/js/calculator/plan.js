/**
 * A journey calculator's inputs as a named plan, saved from the first change on.
 *
 * The address stays a plain link that anyone can open. Which plan it is, is kept in the history entry.
 */

import { fill, h } from "../dom.js";
import { _ } from "../i18n.js";
import { icon } from "../icons.js";
import { fresh } from "../saves/format.js";
import { createKeeper, load, refusal } from "../saves/keeper.js";
import { button, link, notice } from "../widgets.js";
import { blank, fingerprint } from "./links.js";

/** The plan that each game's page was last on. */
const lastOpen = new Map();

/**
 * @param {CalculatorPage} page
 * @param {(question: Question) => void} ask Shows a question without it counting as the user's change.
 */
export function createPlan({ game, route, form, pack }, ask) {
  const element = h("div", { class: "plan-bar" });
  const earlier = h("div", { class: "notices" });
  const onPaper = h("div", { class: "on-paper" });
  /** @type {ReturnType<typeof createKeeper> | undefined} */
  let keeper;
  /** @type {Question} */
  let current = blank();

  /** @param {Saved} [saved] */
  function attach(saved) {
    keeper = saved && createKeeper(saved, { moved: mark, changed: () => ask(question()) });
    const start = button(_("Save as a plan"), () => save(current), { icon: "folder", kind: "quiet" });
    const copy = () => {
      const name = _("{name} (copy)", { name: keeper?.saved.name ?? "" });
      attach();
      save(current, name);
    };
    const more = h(
      "div",
      { class: "actions" },
      button(_("Save a copy"), copy, { icon: "copy", kind: "quiet" }),
      link(`${route}?new=1`, { class: "button quiet" }, icon("plus"), _("New plan")),
    );
    fill(element, keeper ? [keeper.nameBar, keeper.trouble, earlier, more] : start);
    lastOpen.set(game.key, saved?.id);
  }

  function mark() {
    lastOpen.set(game.key, keeper?.saved.id);
    history.replaceState({ plan: keeper?.saved.id }, "");
  }

  /** @returns {Question} */
  const question = () => ({
    ...blank(),
    inputs: keeper?.saved.body.inputs,
    rulings: keeper?.saved.body.rulings,
  });

  /** @param {Question} question */
  function save({ inputs, rulings }, name = _("Journey")) {
    const body = { inputs, rulings, ...(pack && { pack }) };
    if (!keeper) {
      attach(fresh({ kind: "plan", game: game.key, name, body }));
      mark();
    }
    keeper?.save({ body });
    fill(earlier);
  }

  return {
    element,
    onPaper,
    /**
     * The form isn't printed, so this says what was asked.
     * @param {Answer} answer
     */
    async describe(answer) {
      const { situation } = await import("../share/blocks.js").catch(() => ({ situation: () => [] }));
      const inputs = situation(
        form.inputs.filter(({ kind }) => kind !== "list"),
        answer.inputs,
        current.inputs,
      );
      fill(onPaper, h("h2", {}, keeper?.saved.name), h("p", {}, inputs.join("; ")));
    },
    /**
     * Back has brought up an earlier state of the plan. It is saved only if the user says so.
     * @param {Question} shown
     */
    wentBack(shown) {
      const keep = button(_("Keep this one"), () => save(current));
      const differs = keeper && fingerprint(shown, form) !== fingerprint(question(), form);
      fill(
        earlier,
        differs && notice(_("This is an earlier version. The plan is saved as you last changed it."), keep),
      );
    },
    get keeper() {
      return keeper;
    },
    name: () => keeper?.saved.name,
    historyState: () => ({ plan: keeper?.saved.id }),

    /**
     * The saved question to show, if this address is a saved plan's.
     * @param {boolean} resume Whether the plan that was last open here is meant.
     */
    async open(resume) {
      const id =
        new URLSearchParams(location.search).get("id") ??
        history.state?.plan ??
        (resume ? lastOpen.get(game.key) : undefined);
      const { saved, fault, record } = id ? await load(id) : {};
      attach(saved?.kind === "plan" && saved.game === game.key ? saved : undefined);
      if (fault) element.append(refusal(fault, record));
      return keeper && question();
    },

    /**
     * @param {Question} question
     * @param {string} [source] Only the user's own changes are saved. Starting over begins another plan.
     */
    asked(question, source) {
      current = question;
      if (source === "reset") attach();
      else if (source) save(question);
    },
  };
}
