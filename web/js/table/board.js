/** A game in play. Choosing a figure needs no Python: the view has every figure's facts and rolls. */

import { createJournal } from "../play/journal.js";
import { carryOut } from "../play/prompts.js";
import { undoRedo } from "../play/undo.js";
import { fill, h } from "../shared/dom.js";
import { guard } from "../shared/guard.js";
import { _ } from "../shared/i18n.js";
import { lazily } from "../shared/lazily.js";
import { steadier } from "../shared/steady.js";
import { toast } from "../shared/toasts.js";
import { button, disclosure, iconButton, notice, wide } from "../shared/widgets.js";
import { rollFor } from "./dock.js";
import { figureCard, partyColumns } from "./figures.js";
import { keepParty } from "./parties.js";
import { fillSheet, terrainCard } from "./terrain.js";

/**
 * @param {GamePage} page
 * @param {ReturnType<typeof import("../play/session.js").createSession>} session
 * @param {HTMLElement} files The save's name and export, which can wait at the foot of the page.
 */
export function createBoard(page, session, files) {
  const turn = h("div", { class: "turn steady" });
  const alerts = h("div", { class: "answer-body" });
  const parties = h("div", { class: "steady" });
  const card = h("div", { class: "card stack steady figure-card" });
  const terrain = h("div", { class: "card stack steady" });
  const entries = createJournal(
    button(_("Earlier"), () => session.showEarlier().then(show), { kind: "dashed" }),
  );
  const closing = h("div", { class: "chips even keeping" });
  const news = h("p", { class: "news", role: "status" });
  const warnings = h("div", { class: "warnings", role: "status" });
  const roll = h("div", { class: "stack" });
  const away = iconButton("down", _("Hide the roll"), () => choose());
  const dock = h(
    "section",
    { class: "dock", "aria-label": _("The roll") },
    warnings,
    h("div", { class: "dock-head" }, news, away),
    roll,
  );
  const paper = h("div", { class: "paper" });
  const log = h(
    "div",
    { class: "card" },
    files,
    closing,
    disclosure(_("What has happened"), { open: wide.matches }, entries.element),
  );
  const element = h(
    "div",
    { class: "play game" },
    h("div", { class: "play-main" }, turn, alerts, parties, card, dock),
    h("div", { class: "play-main" }, terrain, log),
    paper,
  );
  const steadily = steadier(element, alerts);
  /** @type {Board<TableView>} */
  let board;
  /** @type {number | undefined} */
  let chosen;
  /** @type {string | undefined} */
  let picked;

  const figures = () => board.view.parties.flatMap((party) => party.figures);

  /** @type {Do} */
  const act = (command) => carryOut(session.act, command, show);

  /** @param {TableView} view */
  async function shareLayout({ layout }) {
    (await lazily(import("../share/panel.js")))?.shareLink(
      page.route,
      Object.entries(layout),
      session.pack(),
    );
  }

  /** @param {Played} reply */
  function show(reply) {
    if (reply.errors) return toast("refused", [reply.errors[0]?.message], 6);
    if (reply.keep) return void keepParty(page.game.key, reply.keep);
    if (reply.sheet) {
      fillSheet(paper, board.view, reply.sheet, board.house);
      return print();
    }
    const known = board && figures().map(({ number }) => number);
    board = /** @type {Board<TableView>} */ (reply);
    const added = known ? figures().filter(({ number }) => !known.includes(number)) : [];
    if (added.length === 1) chosen = added[0]?.number;
    const happened = (/** @type {string} */ type) => reply.events?.some((event) => event.type === type);
    if (happened("enter")) picked = undefined;
    if (happened("end")) chosen = undefined;
    fill(paper);
    steadily(draw);
    if (happened("end")) scrollTo(0, 0);
  }

  /** @param {number} [number] */
  function choose(number) {
    guard();
    [chosen, picked] = [number, undefined];
    steadily(draw);
  }

  function draw() {
    const { view, journal } = board;
    const figure = figures().find(({ number }) => number === chosen);
    /** @type {(label: string, icon: string, type: string) => HTMLElement} */
    const command = (label, icon, type) => button(label, () => act({ type }), { icon, "data-focus": type });
    fill(
      turn,
      h(
        "div",
        { class: "table-head" },
        h(
          "h2",
          { "data-value": "round", "data-exact": view.round },
          view.ended ? _("After the battle") : _("Round {n}", { n: view.round }),
        ),
        undoRedo(board, session, show),
      ),
      !view.ended &&
        h(
          "div",
          { class: "choices" },
          command(_("Die drawn"), "d12", "draw"),
          command(_("New round"), "hourglass", "new_round"),
          command(_("Ricochet"), "burst", "bounce"),
        ),
    );
    fill(alerts, view.ended && reckoning(view));
    const warning = view.warnings.join(" ");
    if (warnings.textContent !== warning) fill(warnings, warning && notice(warning));
    fill(parties, partyColumns(view, chosen, choose, act));
    card.hidden = !figure;
    away.hidden = !figure;
    fill(card, figure ? figureCard(view, figure, act) : []);
    fill(
      terrain,
      terrainCard(view, () => shareLayout(view), act),
    );
    fill(closing, command(view.ended ? _("Play on") : _("End the game"), "flag", "end"));
    entries.show(board);
    const [latest] = journal;
    news.dataset.tone = latest?.tone ?? "";
    const said =
      figures().length > 0
        ? [latest?.text, ...(latest?.lines ?? [])].join(" ")
        : _("Add a figure to begin. All set-up is optional.");
    if (news.textContent !== said) fill(news, said);
    const pick = (/** @type {string} */ test) => {
      guard();
      picked = test;
      draw();
    };
    fill(roll, figure ? rollFor(view, figure, picked, pick, act) : []);
  }

  /** @param {TableView} view */
  function reckoning({ owed }) {
    const rows = owed.map(({ number, name, text, action }) =>
      action
        ? h(
            "li",
            {},
            h("span", {}, h("strong", {}, name), " ", text),
            button(action.label, () => act(action.command), { icon: action.icon }),
          )
        : h(
            "li",
            {},
            button(name, () => choose(number), { "data-focus": `owed-${number}` }),
            text,
          ),
    );
    return h(
      "div",
      { class: "card stack" },
      h("h3", {}, _("Recovery rolls")),
      rows.length > 0 ? h("ul", { class: "owed" }, rows) : h("p", {}, _("Nobody needs to roll.")),
      h(
        "p",
        { class: "help" },
        _(
          "Mark any hero who was wrecked or dragged under. Armour counts for those in the water. For figures that went down on land, your own book decides.",
        ),
      ),
    );
  }

  return { element, show };
}
