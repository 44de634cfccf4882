/** The pack that is open in the editor. Each text is saved at once, and the last good one is kept and put in force. */

import { askPython } from "../python/client.js";
import { fresh } from "../saves/format.js";
import { createKeeper } from "../saves/keeper.js";
import { h } from "../shared/dom.js";
import { lang } from "../shared/i18n.js";
import { remember } from "../shared/memory.js";
import { ownPack, setOwnPack } from "./choice.js";
import { canStep, noteStep, step } from "./history.js";

const PAUSE_MS = 300;

/**
 * @param {{game: string, title: string, text: string, saved?: Saved, wanted: boolean}} first
 *   With `wanted`, a change puts the pack in force.
 * @param {{changed: () => void, saved: (id: string) => void, signal: AbortSignal}} hooks
 */
export function openPack(first, hooks) {
  let { game, text, wanted } = first;
  /** @type {ReturnType<typeof createKeeper> | undefined} */
  let keeper;
  /** @type {string | undefined} */
  let goodText = first.saved?.body.good;
  /** @type {Checked | undefined} Of the last good text, once that has been checked in this visit. */
  let checked;
  /** @type {Slip | undefined} */
  let fault;
  /** @type {Promise<void> | undefined} While the present text has yet to be checked. */
  let checking;
  let turn = 0;
  /** Whether the text that is being checked was written here. */
  let edited = false;
  const trouble = h("div");

  /** @param {Saved} document */
  function attach(document) {
    const changed = () => {
      text = keeper?.saved.body.text;
      goodText = keeper?.saved.body.good ?? goodText;
      checkAfter(0, false);
    };
    keeper = createKeeper(document, { changed, moved: () => keeper && hooks.saved(keeper.saved.id) });
    trouble.append(keeper.trouble);
    return keeper;
  }

  /** @param {Partial<Saved>} [more] */
  function save(more) {
    const kept =
      keeper ?? attach(fresh({ kind: "pack", game, name: checked?.name ?? first.title, body: {} }));
    kept.save({
      body: { text, ...(goodText !== undefined && goodText !== text && { good: goodText }) },
      ...more,
    });
    if (more) remember(`edited:${game}`, kept.saved.id);
    hooks.saved(kept.saved.id);
    return kept.saved;
  }

  /** @type {(pause: number, isEdit: boolean) => Promise<void>} */
  function checkAfter(pause, isEdit) {
    [turn, edited] = [turn + 1, isEdit];
    const mine = turn;
    checking = new Promise((resolve) => setTimeout(resolve, pause)).then(() => check(mine));
    hooks.changed();
    return checking;
  }

  /** @param {number} mine */
  async function check(mine) {
    if (mine !== turn) return;
    const reply = await askPython("pack", game, { pack: text, lang }, () => mine === turn);
    if (mine !== turn) return;
    checking = undefined;
    fault = "fault" in reply ? reply.fault : reply.errors?.[0];
    if (!fault) accept(/** @type {Checked} */ (reply));
    if (keeper) noteStep(keeper.saved, text);
    hooks.changed();
  }

  /** @param {Checked} reply */
  function accept(reply) {
    if (keeper && checked && reply.game !== game) {
      // A pack for another game has been pasted over this one, which is kept as it was.
      keeper.save({ body: { text: goodText } });
      keeper = undefined;
    }
    [checked, goodText, game] = [reply, text, reply.game];
    // A reload may have come between the last change and its check.
    const { game: savedGame = game, body } = keeper?.saved ?? {};
    const unchecked =
      keeper && (savedGame !== game || body?.good || (wanted && ownPack(game)?.text !== text));
    if (!(edited || unchecked)) return;
    save({ name: reply.name, game });
    if (wanted) use(true);
  }

  /** @param {boolean} on */
  function use(on) {
    wanted = on;
    const id = on && goodText !== undefined && (keeper?.saved ?? save({})).id;
    setOwnPack(game, id && goodText !== undefined ? { id, text: goodText } : null);
  }

  /** @type {(next: string, pause?: number) => Promise<void>} */
  function write(next, pause = 0) {
    const [before, isNew] = [text, !keeper];
    text = next;
    const saved = save();
    if (isNew) noteStep(saved, before);
    return checkAfter(pause, true);
  }

  /** @param {StorageEvent} event Another tab may have switched this pack on or off, or another one on. */
  function followTabs({ key }) {
    if (!key?.endsWith(`:pack:${game}`)) return;
    if (keeper) wanted = ownPack(game)?.id === keeper.saved.id;
    hooks.changed();
  }

  addEventListener("storage", followTabs, { signal: hooks.signal });
  if (first.saved) noteStep(attach(first.saved).saved, text);

  return {
    trouble,
    start: () => checkAfter(0, false),
    get state() {
      const own = ownPack(game);
      const on = Boolean(own && (own.id === keeper?.saved.id || own.text === goodText));
      const name = checked?.name ?? keeper?.saved.name ?? "";
      return {
        game,
        text,
        goodText,
        checked,
        fault,
        on,
        name,
        waiting: Boolean(checking),
        id: keeper?.saved.id,
      };
    },
    write,
    type: (/** @type {string} */ next) => write(next, PAUSE_MS),
    /** It becomes a save of its own, so the pack that was open is kept. */
    takeUp(/** @type {string} */ next) {
      [keeper, checked, goodText, wanted, text] = [undefined, undefined, undefined, true, next];
      return write(next);
    },
    use(/** @type {boolean} */ on) {
      use(on);
      hooks.changed();
    },
    canStep: (/** @type {1 | -1} */ way) => Boolean(keeper && canStep(keeper.saved, way)),
    step(/** @type {1 | -1} */ way) {
      if (keeper) noteStep(keeper.saved, text);
      const next = keeper && step(keeper.saved, way);
      if (next === undefined) return;
      text = next;
      save();
      checkAfter(0, true);
    },
    /** Resolves once the present text has been checked. */
    async settled() {
      while (checking) await checking;
    },
  };
}
