/** An expedition, or with none named in the address, the way to start or resume one. */

import { visit } from "../app/router.js";
import { createHouseBar } from "../play/house.js";
import { launch, launchExample } from "../play/launch.js";
import { openLog, setParameter } from "../play/opening.js";
import { refusal } from "../saves/keeper.js";
import { exportFile, load } from "../saves/store.js";
import { fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { lazily, withRest } from "../shared/lazily.js";
import { button, iconButton, link } from "../shared/widgets.js";

/**
 * @param {ExpeditionPage} page
 * @param {Arrival} arrival
 * @returns {Promise<View>}
 */
export async function mount(page, { signal }) {
  const id = new URLSearchParams(location.search).get("id");
  const { saved, fault, record } = id ? await load(id) : {};
  const restore = () => visit(location.href, "address");
  if (saved && ["expedition", "hexcrawl"].includes(saved.kind) && saved.game === page.game.key) {
    const [{ createBoard }, maps] = await Promise.all([
      withRest(import("../play/board.js")),
      saved.kind === "hexcrawl" ? import("../campaign/stage.js") : undefined,
    ]);
    const element = play(page, saved, signal, (session, name) =>
      createBoard(session, name, maps && ((play, parts) => maps.createStage(play, parts, saved))),
    );
    return { element, restore };
  }
  const packed = !id && /^#z=([^&?]+)/.exec(location.hash)?.[1];
  const handout = packed
    ? await (await withRest(import("../campaign/handout-page.js"))).openHandout(packed, page.game.key)
    : {};
  if (handout.element) return { element: handout.element, restore };
  const trouble = id && refusal(fault ?? _("That save is not an expedition of this game."), record);
  return { element: lobby(page, trouble || handout.trouble), restore };
}

/**
 * @param {ExpeditionPage} page
 * @param {import("../shared/dom.js").Child} trouble
 */
function lobby({ game, title, start, pack }, trouble) {
  const fromNothing = () => launch("expedition", game.key, undefined, { pack });
  const example = () => launchExample(game.key, pack);
  const saves = h("div");
  lazily(import("../saves/list.js")).then(async (list) =>
    fill(saves, await list?.createList([game], (record) => record.game === game.key)),
  );
  return h(
    "div",
    { class: "lobby" },
    h("div", { class: "page-head" }, h("h1", {}, title)),
    h("div", { class: "notices" }, trouble),
    h(
      "div",
      { class: "card stack" },
      h("p", {}, _("Run a journey day by day. Farstride keeps the count, and saves as you go.")),
      h(
        "div",
        { class: "actions" },
        button(_("Explore the example map"), example, { icon: "compass", kind: "primary" }),
        link(`${game.key}/journey/?new=1`, { class: "button" }, _("Plan a route first")),
        link(`${game.key}/route/`, { class: "button" }, _("Start on a map")),
        start && button(start, fromNothing),
      ),
    ),
    h("h2", {}, _("Saves")),
    saves,
  );
}

/**
 * @param {GamePage} page
 * @param {Saved} first
 * @param {AbortSignal} signal
 * @param {typeof import("../play/board.js").createBoard} createBoard
 */
function play(page, first, signal, createBoard) {
  const body = h("div", {}, h("p", { class: "lead" }, _("Opening…")));
  const tools = h("div", { class: "tools" });
  const asked = new URLSearchParams(location.search);
  const mark = () => signal.aborted || setParameter("id", keeper.saved.id);
  /** @type {ReturnType<typeof openLog>} */
  const { keeper, session, refresh } = openLog(
    first,
    body,
    (session) => {
      const board = createBoard(session, () => keeper.saved.name);
      return asked.has("screen") ? forOneParty(board, Number(asked.get("screen")) - 1) : board;
    },
    mark,
    createHouseBar(page, () => link(page.route, { class: "button" }, _("New expedition"))),
  );

  /** @param {boolean} players */
  function showAs(players) {
    session.options.audience = players ? "players" : "referee";
    // Until the players' own view has come, none of the referee's may be on show.
    if (players) fill(body);
    const other = () => {
      setParameter("view", players ? undefined : "players");
      showAs(!players);
    };
    fill(
      tools,
      button(players ? _("Referee's view") : _("Players' view"), other, {
        icon: "eye",
        kind: "quiet",
        "data-focus": "view",
      }),
      !players && iconButton("download", _("Export a copy"), () => exportFile([keeper.saved])),
    );
    refresh();
  }

  showAs(asked.get("view") === "players" || asked.has("screen"));
  // A screen for the whole table has nothing that leads to the referee's side.
  if (asked.has("screen"))
    return h("div", { class: "expedition screen" }, h("h1", { class: "unseen" }, page.title), body);
  const head = h(
    "div",
    { class: "page-head" },
    h("h1", { class: "unseen" }, page.title),
    first.kind === "hexcrawl" &&
      link(page.route, { class: "icon-button back", "aria-label": _("All expeditions") }, icon("next")),
    keeper.nameBar,
    tools,
  );
  return h("div", { class: "expedition" }, head, keeper.trouble, body);
}

/**
 * A second window is one party's, and shows nothing while another is played.
 * @param {{element: HTMLElement, show: (reply: Played) => void}} board
 * @param {number} party
 */
function forOneParty(board, party) {
  const element = h("div");
  return {
    element,
    /** @param {Played} reply */
    show(reply) {
      const { campaign } = /** @type {Board} */ (reply).view;
      if (campaign && campaign.number !== party)
        return fill(element, h("p", { class: "lead" }, _("Another party is being played.")));
      board.show(reply);
      if (!element.contains(board.element)) fill(element, board.element);
    },
  };
}
