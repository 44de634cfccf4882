/** Undo and Redo for a saved log. */

import { h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { iconButton } from "../shared/widgets.js";

/**
 * @param {Pick<Board, "undo" | "redo">} board
 * @param {ReturnType<typeof import("./session.js").createSession>} session
 * @param {(reply: Played) => void} show
 */
export function undoRedo(board, session, show) {
  /** @type {(way: "undo" | "redo", label: string) => HTMLElement} */
  const step = (way, label) =>
    iconButton(way, label, () => session.step(way).then(show), {
      disabled: board[way] === null,
      "data-focus": way,
      "data-repeats": true,
    });
  return h("div", { class: "tools" }, step("undo", _("Undo")), step("redo", _("Redo")));
}
