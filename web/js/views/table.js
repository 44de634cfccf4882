/** The companion for a game of Dozen Die. It resumes the last game, unless the address names another or a layout. */

import { visit } from "../app/router.js";
import { TRACKING } from "../calculator/links.js";
import { ownRulings } from "../calculator/state.js";
import { createHouseBar } from "../play/house.js";
import { openLog, setParameter } from "../play/opening.js";
import { createSession } from "../play/session.js";
import { loadAll } from "../saves/all.js";
import { faultOf, fresh } from "../saves/format.js";
import { refusal } from "../saves/keeper.js";
import { exportFile, load } from "../saves/store.js";
import { fill, h } from "../shared/dom.js";
import { guard } from "../shared/guard.js";
import { _ } from "../shared/i18n.js";
import { lazily } from "../shared/lazily.js";
import { memoryOf } from "../shared/memory.js";
import { address, SETTINGS } from "../shared/site.js";
import { button, iconButton } from "../shared/widgets.js";
import { stayAwake } from "../table/awake.js";

/**
 * @param {GamePage} page
 * @returns {Promise<View>}
 */
export async function mount(page) {
  const given = [...new URLSearchParams(location.search)].filter(
    ([name]) => ![...SETTINGS, "pack"].includes(name) && !TRACKING.test(name),
  );
  const { id, new: anew, ...layout } = Object.fromEntries(given);
  const notes = h("div", { class: "notices" });
  const body = h("div", {}, h("p", { class: "lead" }, _("Opening…")));
  const newGame = () => guard(visit(address(`${page.route}?new=1`), "tap"));
  const rulings = () => ownRulings(memoryOf(page.game.key));
  let left = false;

  async function find() {
    if (id) return load(id);
    const { records, trouble } = await loadAll();
    const last = records.find((one) => one.kind === "table" && !faultOf(one));
    return {
      saved: anew || Object.keys(layout).length > 0 ? undefined : last,
      fault: trouble,
      record: undefined,
    };
  }

  async function begin() {
    const { saved, fault, record } = await find();
    if (fault) notes.append(refusal(fault, record));
    if (saved?.kind === "table") return play(saved);
    /** @type {{log: Values[], cursor: number}} */
    let start = { log: [], cursor: 0 };
    const session = createSession("table", page.game.key, start, (next) => {
      start = next;
    });
    const [problem] = (await session.act({ layout, pack: page.pack, rulings: rulings() })).errors ?? [];
    if (problem) {
      notes.append(refusal(`${problem.field}: ${problem.message} ${_("The link's layout was left out.")}`));
      await session.act({ pack: page.pack, rulings: rulings() });
    }
    if (saved?.kind === "party") {
      const [refused] = (await session.act({ type: "bring_party", side: 0, saved: saved.body })).errors ?? [];
      if (refused) notes.append(refusal(refused.message, saved));
    }
    play(fresh({ kind: "table", game: page.game.key, name: _("Game"), body: start }));
  }

  /** @param {Saved} first An untouched new game isn't saved until something is done in it. */
  async function play(first) {
    const createBoard = (await lazily(import("../table/board.js")))?.createBoard;
    if (left || !createBoard) return;
    const mark = () => {
      if (left || new URLSearchParams(location.search).get("id") === keeper.saved.id) return;
      for (const [name] of given) setParameter(name, undefined);
      setParameter("id", keeper.saved.id);
    };
    const files = h("div", { class: "page-head" });
    const houseBar = createHouseBar(page, (usual) => {
      const adopt = () =>
        session.act({ type: "rules", pack: usual || null, rulings: rulings() }).then(board.show);
      return button(usual ? _("Use my rules") : _("Play by the book"), adopt);
    });
    /** @type {ReturnType<typeof openLog>} */
    const { keeper, session, board, refresh } = openLog(
      first,
      body,
      (session) => createBoard(page, session, files),
      mark,
      houseBar,
    );
    fill(
      files,
      keeper.nameBar,
      iconButton("download", _("Export a copy"), () => exportFile([keeper.saved])),
    );
    body.after(h("p", { class: "new-game" }, button(_("New game"), newGame, { icon: "plus" })));
    notes.after(keeper.trouble);
    if (first.revision > 0) mark();
    refresh();
  }

  begin();
  const sleep = stayAwake();
  return {
    element: h("div", { class: "expedition" }, h("h1", { class: "unseen" }, page.title), notes, body),
    keepsState: true,
    restore: () => visit(location.href, "address"),
    leave() {
      left = true;
      sleep();
    },
  };
}
