/** All of the editor that waits for Python: the tables, the changes, the trial, and the buttons for the whole pack. */

import { launchExample } from "../play/launch.js";
import { h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { button } from "../shared/widgets.js";
import { keepingButtons } from "./keeping.js";
import { choosePack, startPack } from "./library.js";
import { editPart } from "./part-sheet.js";
import { createTables } from "./tables.js";
import { createTrial } from "./trial.js";

/**
 * @param {ReturnType<typeof import("./open-pack.js").openPack>} pack
 * @param {PackPage} page
 * @param {AbortSignal} signal
 */
export function createWorkbench(pack, page, signal) {
  /** @type {import("./part-sheet.js").Target} */
  const target = {
    get game() {
      return pack.state.game;
    },
    signal,
    async read() {
      await pack.settled();
      const { text, fault, game } = pack.state;
      if (fault)
        return {
          errors: [{ ...fault, message: _("Mend the text first. {cause}", { cause: fault.message }) }],
        };
      // The list of the book's figures is for those who type. A pack that is begun by form does without it.
      return { pack: text === page.template && game !== "custom" ? null : text };
    },
    write: (edited) => void pack.write(edited.pack),
  };
  const [tables, trial] = [createTables(target), createTrial()];
  const isOwnGame = page.game.key === "custom";

  async function play() {
    await pack.settled();
    const { game, goodText, name } = pack.state;
    if (goodText !== undefined) launchExample(game, goodText, name);
  }

  async function startAnother() {
    await pack.settled();
    const { game, goodText, checked } = pack.state;
    startPack(game, checked?.is_idle ? undefined : goodText, signal);
  }

  const start = button(isOwnGame ? _("Start a game of your own") : _("New house rules"), startAnother, {
    icon: "plus",
  });
  const canPlay = page.game.entries.some(({ route }) => route.endsWith("/expedition/"));
  const playButton = canPlay && button(_("Play on the example map"), play, { icon: "compass" });
  const choosing = h(
    "div",
    { class: "additions" },
    button(_("Rename"), () => editPart(target, "name"), { icon: "pen", kind: "quiet" }),
    button(_("Switch…"), () => choosePack(pack.state.game, () => pack.use(false)), {
      icon: "folder",
      kind: "quiet",
    }),
  );
  const keeping = h("div", { class: "additions" }, keepingButtons(pack, page));
  /** @type {Checked | undefined} */
  let shown;

  function show() {
    const { checked, goodText, fault, id } = pack.state;
    const isExample = isOwnGame && !id;
    start.classList.toggle("primary", isExample);
    if (playButton) {
      playButton.hidden = isExample || !checked || checked.is_idle;
      playButton.classList.toggle("primary", isOwnGame);
    }
    (isExample ? choosing : keeping).after(start);
    tables.element.inert = tables.changes.inert = Boolean(fault);
    tables.element.hidden = !checked;
    if (!checked || checked === shown || goodText === undefined) return;
    shown = checked;
    tables.show(checked);
    trial.tryOut(checked, goodText);
  }

  return {
    about: [tables.changes, playButton, choosing],
    cards: [tables.element, trial.element, h("div", { class: "stack pack-keeping" }, keeping)],
    show,
  };
}
