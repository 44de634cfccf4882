/**
 * A journey calculator's inputs as a named plan, saved from the first change on.
 *
 * The address stays a plain link that anyone can open. Which plan it is, is kept in the history entry.
 */

import { shaped } from "../forms/values.js";
import { fresh } from "../saves/format.js";
import { createKeeper, refusal } from "../saves/keeper.js";
import { load } from "../saves/store.js";
import { fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { withRest } from "../shared/lazily.js";
import { button, link, notice } from "../shared/widgets.js";
import { blank, fingerprint } from "./links.js";

/**
 * @param {CalculatorPage} page
 * @param {ReturnType<typeof import("./session.js").createSession>} session
 */
export function createPlan({ game, route, form, pack }, session) {
  const element = h("div", { class: "plan-bar" });
  const earlier = h("div", { class: "notices" });
  const onPaper = h("div", { class: "on-paper" });
  /** @type {ReturnType<typeof createKeeper> | undefined} */
  let keeper;
  /** Has the history entry name the plan. */
  const mark = () => session.ask(session.question);

  /** @param {Saved} [saved] */
  function attach(saved) {
    keeper = saved && createKeeper(saved, { moved: mark, changed: () => session.ask(question(), "theirs") });
    const start = button(_("Save as a plan"), () => keep(), { icon: "folder", kind: "quiet" });
    const copy = () => {
      const name = _("{name} (copy)", { name: keeper?.saved.name ?? "" });
      attach();
      keep(name);
    };
    const more = h(
      "div",
      { class: "actions" },
      button(_("Save a copy"), copy, { icon: "copy", kind: "quiet", "data-once": true }),
      link(`${route}?new=1`, { class: "button quiet" }, icon("plus"), _("New plan")),
    );
    fill(element, keeper ? [keeper.nameBar, keeper.trouble, more] : start);
  }

  /** @param {string} [name] Saves what is on show. */
  function keep(name) {
    save(session.question, name);
    session.ask(session.question, "kept");
  }

  /** @returns {Question} */
  const question = () => ({
    ...blank(),
    inputs: shaped(form.inputs, keeper?.saved.body.inputs),
    rulings: shaped([], keeper?.saved.body.rulings),
  });

  /** @param {Question} question */
  function save({ inputs, rulings }, name = _("Journey")) {
    const body = { inputs, rulings, ...(pack && { pack }) };
    if (!keeper) attach(fresh({ kind: "plan", game: game.key, name, body }));
    keeper?.save({ body });
    fill(earlier);
  }

  return {
    element,
    onPaper,
    earlier,
    /**
     * The form isn't printed, so this says what was asked.
     * @param {Answer} answer
     */
    async describe(answer) {
      const { situation } = await withRest(import("../share/blocks.js")).catch(() => ({
        situation: () => [],
      }));
      const inputs = situation(
        form.inputs.filter(({ kind }) => kind !== "list"),
        answer.inputs,
        session.question.inputs,
      );
      fill(onPaper, h("h2", {}, keeper?.saved.name), h("p", {}, inputs.join("; ")));
    },
    get keeper() {
      return keeper;
    },
    name: () => keeper?.saved.name,

    /**
     * The question to show, and if it is a saved plan's, the pack that the plan was made with.
     * @param {{question: Question, save?: string}} first The address's question, and the plan that was last open.
     * @param {Arrival} arrival
     * @param {boolean} back Going back doesn't save, or leaving the page that way would undo the whole plan.
     */
    async open(first, { href, entry }, back) {
      const named = new URL(href).searchParams.get("id") ?? entry.plan;
      const id = named ?? first.save;
      const { saved, fault, record } = id ? await load(id) : {};
      attach(saved?.kind === "plan" && saved.game === game.key ? saved : undefined);
      if (fault && named) element.append(refusal(fault, record));
      if (!keeper) return first;
      const differs =
        back && !entry.trying && fingerprint(first.question, form) !== fingerprint(question(), form);
      const text = _("This is an earlier version. The plan is saved as you last changed it.");
      fill(
        earlier,
        differs &&
          notice(
            text,
            button(_("Keep this one"), () => keep()),
          ),
      );
      return {
        question: back || entry.trying ? first.question : question(),
        pack: keeper.saved.body.pack ?? "",
      };
    },

    /**
     * @param {Question} question
     * @param {string} [source] Only the user's own changes are saved. Starting over begins another plan.
     */
    asked(question, source) {
      if (source === "reset") attach();
      else if (source) save(question);
    },
  };
}
