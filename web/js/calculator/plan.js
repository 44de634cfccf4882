/**
 * A journey calculator's inputs as a named plan, saved from the first change on.
 *
 * The address stays a plain link that anyone can open. Which plan it is, is kept in the history entry.
 */

import { fill, h } from "../dom.js";
import { _ } from "../i18n.js";
import { exportFile, fresh } from "../saves/format.js";
import { createKeeper, load } from "../saves/keeper.js";
import { button, notice } from "../widgets.js";
import { blank } from "./links.js";

/** The plan that each game's page was last on. */
const lastOpen = new Map();

/**
 * @param {CalculatorPage} page
 * @param {(question: Question) => void} ask Shows a question without it counting as the user's change.
 */
export function createPlan({ game }, ask) {
  const element = h("div", { class: "plan-bar" });
  /** @type {ReturnType<typeof createKeeper> | undefined} */
  let keeper;
  /** @type {Question} */
  let current = blank();

  /** @param {Saved} [saved] */
  function attach(saved) {
    keeper = saved && createKeeper(saved, { moved: mark, changed: () => ask(question()) });
    const start = button(_("Save as a plan"), () => save(current), { icon: "folder", kind: "quiet" });
    fill(element, keeper ? [keeper.nameBar, keeper.trouble] : start);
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
  function save({ inputs, rulings }) {
    const body = { inputs, rulings };
    if (!keeper) {
      attach(fresh({ kind: "plan", game: game.key, name: _("Journey"), body }));
      mark();
    }
    keeper?.save({ body });
  }

  return {
    element,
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
      if (fault)
        element.append(
          notice(fault, Boolean(record) && button(_("Export a copy"), () => exportFile([record])), "bad"),
        );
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
