/** What the pages that open a saved log have in common. */

import { STOPPED } from "../python/client.js";
import { LOG_VERSION } from "../saves/format.js";
import { createKeeper, refusal } from "../saves/keeper.js";
import { fill } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { button, notice } from "../shared/widgets.js";
import { noteText } from "./log-text.js";
import { createSession } from "./session.js";

/**
 * @param {string} name
 * @param {string | undefined} value
 */
export function setParameter(name, value) {
  const url = new URL(location.href);
  if (value) url.searchParams.set(name, value);
  else url.searchParams.delete(name);
  if (url.href !== location.href) history.replaceState(null, "", url);
}

/**
 * Opens a saved log in `place`, saves each change, and follows other tabs.
 * @param {Saved} saved
 * @param {HTMLElement} place
 * @param {(session: ReturnType<typeof createSession>) => {element: HTMLElement, show: (reply: Played) => void}} createBoard
 * @param {() => void} mark Puts the save's id in the address.
 * @param {ReturnType<typeof import("./house.js").createHouseBar>} houseBar
 */
export function openLog(saved, place, createBoard, mark, houseBar) {
  const keeper = createKeeper(saved, {
    moved: mark,
    changed() {
      session.replace(keeper.saved.body);
      refresh();
    },
  });
  /** @type {ReturnType<typeof createSession>} */
  const session = createSession(
    saved.kind,
    saved.game,
    saved.body,
    (body, basis) => {
      noteText(body, basis);
      return keeper
        .save({ body, ...(body.log !== keeper.saved.body.log && { version: LOG_VERSION }) }, basis)
        .then(mark);
    },
    ({ house }) => houseBar.show(house, session.pack()),
  );
  const board = createBoard(session);
  let turn = 0;

  async function refresh() {
    turn += 1;
    const mine = turn;
    const reply = await session.look();
    if (mine !== turn) return;
    const [problem] = reply.errors ?? [];
    if (problem?.field === STOPPED)
      return fill(place, notice(problem.message, button(_("Try again"), refresh)));
    if (problem) return fill(place, refusal(problem.message, keeper.saved));
    board.show(reply);
    if (!place.contains(board.element)) fill(place, houseBar.element, board.element);
  }

  return { keeper, session, board, refresh };
}
