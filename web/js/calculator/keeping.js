/**
 * Ties a calculator's question to all that keeps it: the address, the history, the game's memory, and a saved plan
 * or map. `state.js` decides, and this reads and writes.
 */

import { arrivalHere, visit } from "../app/router.js";
import { fitted } from "../forms/values.js";
import { packIn } from "../packs/choice.js";
import { askPython, startPython } from "../python/client.js";
import { fill, h } from "../shared/dom.js";
import { _, lang } from "../shared/i18n.js";
import { lazily } from "../shared/lazily.js";
import { changeMemory, memoryOf } from "../shared/memory.js";
import { address, embedded } from "../shared/site.js";
import { toast } from "../shared/toasts.js";
import { button, notice } from "../shared/widgets.js";
import { parameters, readLink, writeLink } from "./links.js";
import { switchedRulings } from "./rulings.js";
import { answered, edited, left, opening, ownVersion, putAside, recalled, withOwn } from "./state.js";
import { createSteps } from "./steps.js";

/** These change what is on show, but not what is kept: an option that is tried or undone, and another's version. */
const UNSAVED = ["option", "undo", "mine", "theirs"];

/**
 * @param {CalculatorPage} page
 * @param {AbortSignal} signal
 * @param {ReturnType<typeof import("./session.js").createSession>} session
 * @param {Awaited<ReturnType<typeof import("./extras.js").createExtras>>} extras
 */
export function createKeeping(page, signal, session, extras) {
  const { form } = page;
  const game = page.game.key;
  const passes = (page.answer?.display.values ?? []).filter(({ shared }) => shared).map(({ name }) => name);
  const steps = createSteps(page, signal);
  const [notes, others] = [h("div", { class: "notices" }), h("div", { class: "notices" })];
  /** The question on show, but for an option that is only being tried. */
  let chosen = session.question;
  /** @type {Entry["trying"]} */
  let trying;
  /** @type {Problem | undefined} The link is damaged, so any answer would be to another question than its own. */
  let damage;
  /** @type {Promise<void> | undefined} Some inputs are yet to come from another calculator's answer. */
  let awaiting;
  /** Counts the openings. While one is under way, the address is ahead of the question. */
  let [begun, done] = [0, 0];
  /** @type {string | undefined} */
  let lastSave;
  /** Whether the question has been opened but not changed, and so may be someone else's. */
  let foreign = false;
  const hasParty = form.inputs.some(({ kind }) => kind === "list") && !form.plan;

  const saveId = () => extras.plan?.keeper?.saved.id ?? session.question.id;
  const screen = () => ({ form, question: chosen, save: saveId(), passes });
  /** @returns {Entry} */
  const entry = () => ({
    asked: true,
    usual: (page.pack ?? "") === page.usual,
    plan: extras.plan?.keeper?.saved.id,
    trying,
    foreign,
    awaits: Boolean(awaiting),
  });

  /**
   * @param {Question} question
   * @param {string} [source] What the user changed, if it was the user.
   */
  function asked(question, source) {
    const before = chosen;
    if (source) {
      damage = undefined;
      fill(notes);
    }
    const changed = source && !UNSAVED.includes(source);
    if (trying && changed && source !== "kept")
      toast("kept", [_("The option that you were trying is kept.")], 5);
    if (source && source !== "option") trying = undefined;
    if (!trying) chosen = question;
    extras.asked(question, changed ? source : undefined, trying);
    if (changed && hasParty && (foreign || source === "reset"))
      changeMemory(game, (memory) =>
        putAside(memory, { ...screen(), question: source === "reset" ? question : before }),
      );
    if (changed) changeMemory(game, (memory) => edited(memory, before, screen()));
    foreign &&= !changed;
    if (begun === done && !damage) steps.record(question, entry(), source);
    const { save } = screen();
    if (save && save !== lastSave)
      changeMemory(game, (memory) => withOwn(memory, { [`${form.id} save`]: save }));
    lastSave = save;
    offerOwn();
  }

  /** A link or a save may stand in place of the user's own rulings or party, which are then a tap away. */
  function offerOwn() {
    const memory = memoryOf(game);
    const [own, replaced] = [ownVersion(memory, screen()), memory.device[`${form.id} replaced`]];
    const ruling = own && switchedRulings(form.rulings, own.rulings).map(({ text }) => text);
    const text = hasParty
      ? _("This is not the party that you last entered.")
      : _("This doesn't follow your switched ruling: {ruling}", { ruling: String(ruling) });
    const forget = () => changeMemory(game, (now) => withOwn(now, { [`${form.id} replaced`]: null }));
    const bringBack = () => {
      forget();
      session.ask({ ...session.question, inputs: fitted(form.inputs, replaced) }, "replaced");
    };
    const dismiss = () => {
      forget();
      offerOwn();
    };
    fill(
      others,
      own &&
        notice(
          text,
          button(_("Use mine"), () => session.ask(own, saveId() ? "rulings" : "mine")),
        ),
      replaced &&
        notice(
          _("The party that you entered before has been replaced."),
          h(
            "div",
            { class: "actions" },
            button(_("Bring it back"), bringBack),
            button(_("Forget it"), dismiss),
          ),
        ),
      awaiting &&
        h("p", { class: "help" }, _("Your party's figures will be filled in when the rules have loaded.")),
    );
  }

  /** @type {(source: import("./state.js").Source, mine: number) => Promise<void>} */
  async function fillIn(source, mine) {
    const reply = await askPython(
      "answer",
      game,
      { ...source, lang, pack: page.pack },
      () => !signal.aborted,
    );
    if (signal.aborted || mine !== begun) return;
    changeMemory(game, (memory) => answered(memory, source, reply.answer?.values));
    const { question, awaits } = recalled(memoryOf(game), form, true);
    if (awaits) return fillIn(awaits, mine);
    awaiting = undefined;
    const { inputs } = session.question;
    const shared = form.inputs.filter(({ name, shared }) => shared && name in question.inputs);
    const filled = Object.fromEntries(shared.map(({ name }) => [name, question.inputs[name]]));
    session.ask({ ...session.question, inputs: { ...inputs, ...filled } });
    if (saveId() && !trying) extras.asked(session.question, "party", trying);
    if (reply.errors)
      fill(notes, notice(_("Your party has a mistake in it, so its figures aren't used here.")));
  }

  /**
   * @param {Arrival} arrival
   * @param {boolean} [back] Back or Forward has come to another step of this page.
   */
  async function open(arrival, back = false) {
    steps.forget();
    begun += 1;
    const mine = begun;
    const [{ linked, outdated }, link] = await Promise.all([
      packIn(arrival, page.usual),
      readLink(arrival.href, form),
    ]);
    if (mine !== begun || signal.aborted) return;
    if (back && (linked ?? page.usual) !== (page.pack ?? "")) return void visit(location.href, "address");
    const first = opening(memoryOf(game), form, { ...link, hasPack: linked !== undefined }, arrival);
    if (outdated) first.question.inputs = fitted(form.inputs, first.question.inputs);
    const [{ question, pack }, carried] = await Promise.all([
      extras.withSave(first, arrival, back),
      embedded && link.saved && lazily(import("./saved.js")).then((saved) => saved?.savedAnswer(link, page)),
    ]);
    if (mine !== begun || signal.aborted) return;
    // A save keeps the pack that it was made with.
    if (pack !== undefined && pack !== (page.pack ?? "") && pack !== linked)
      return reopen(question, pack, { ...arrival.entry, plan: entry().plan });
    const cutOff = _("Part of this link is cut off or damaged. Ask for it again.");
    damage = link.damaged ? { field: "#z", message: cutOff } : undefined;
    trying = arrival.entry.trying;
    chosen = trying ? { ...question, inputs: trying.before } : question;
    const awaits = arrival.entry.awaits
      ? recalled(memoryOf(game), form).awaits
      : pack === undefined && first.awaits;
    awaiting = awaits ? fillIn(awaits, mine) : undefined;
    foreign = arrival.entry.foreign ?? true;
    done = mine;
    fill(
      notes,
      link.doubled.map((name) =>
        notice(_("The link gives “{name}” twice. The last one is used.", { name: name.slice(0, 60) })),
      ),
    );
    if (carried && session.presume(question, carried)) return;
    if (embedded) startPython(game);
    session.ask(question);
  }

  /** @type {(question: Question, pack: string, entry: Entry) => Promise<void>} Under another pack, the form is another too. */
  async function reopen(question, pack, entry) {
    steps.forget();
    begun += 1;
    const href = await writeLink(address(page.route), [...parameters(question, form), ["pack", pack]]);
    if (!href || signal.aborted) return;
    history.replaceState({ ...entry, usual: false }, "", href);
    visit(href, "address");
  }

  /** @type {(sent: Question, answer: Answer) => void} */
  function passOn({ inputs }, { values }) {
    if (passes.length > 0)
      changeMemory(game, (memory) => answered(memory, { calculator: form.id, inputs }, values));
  }

  return {
    notes: [notes, others, extras.plan?.earlier],
    asked,
    open,
    restore: () => open(arrivalHere("address", signal), true),
    /** Whether the question on show can't be answered as it stands. */
    isHeld: () => Boolean(damage || awaiting),
    isDamaged: () => Boolean(damage),

    /** @param {Question} question */
    async complete(question) {
      await awaiting;
      return damage ? { inputs: question.inputs, fault: damage } : extras.complete(question);
    },

    passOn,
    recorded: steps.written,

    /** @type {(label: string, inputs: Values) => void} Shows the plan with a change that isn't saved. */
    tryOut(label, inputs) {
      trying = { labels: [...(trying?.labels ?? []), label], lang, before: chosen.inputs };
      session.ask({ ...session.question, inputs }, "option");
    },

    /** @param {string} pack */
    async usePack(pack) {
      const refusal = await extras.moveSave(pack);
      if (refusal) fill(notes, notice(refusal, null, "bad"));
      else await reopen(session.question, pack, entry());
    },

    /** @param {Arrival["by"]} by */
    async leave(by) {
      session.close();
      if (by !== "tap" || begun !== done || damage || awaiting) return;
      changeMemory(game, (memory) => left(memory, screen()));
      if (session.reply?.answer) passOn(chosen, session.reply.answer);
      await steps.written();
    },
  };
}
