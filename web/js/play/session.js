/** One saved log, and Python's reading of it. The page only stores the log: Python folds it and adds to it. */

import { askPython } from "../python/client.js";
import { newSeed } from "../shared/faces.js";
import { guard } from "../shared/guard.js";
import { lang } from "../shared/i18n.js";

const PAGE_OF_ENTRIES = 12;

/**
 * @param {string} kind
 * @param {string} game
 * @param {{log: Values[], cursor: number}} first
 * @param {(body: typeof first, basis: typeof first) => Promise<void> | void} [save]
 * @param {(reply: Played) => void} [seen] Hears of each new view.
 */
export function createSession(kind, game, first, save, seen) {
  let body = first;
  /** Python keeps the folded log under this, and asks for the log again if it has lost it. */
  let token = newSeed() + newSeed();
  let turns = Promise.resolve({});
  /** @type {Required<Pick<PlayRequest, "audience" | "entries">>} */
  const options = { audience: "referee", entries: PAGE_OF_ENTRIES };

  /** @param {PlayRequest} request */
  const send = (request) => askPython("play", game, request, undefined, true);

  /**
   * Requests take turns, each made from what the last one left. Every action in saved play comes through here.
   * @param {() => Partial<PlayRequest>} extra
   * @returns {Promise<Played>}
   */
  function ask(extra) {
    turns = turns.then(async () => {
      const basis = body;
      /** @type {PlayRequest} */
      const request = { kind, game, token, lang, cursor: basis.cursor, ...options, ...extra() };
      let reply = await send(request);
      if (reply.resend) reply = await send({ ...request, log: basis.log });
      const { events, cursor = basis.cursor } = reply;
      if (events || cursor !== basis.cursor) {
        if (body !== basis) token = newSeed() + newSeed();
        body = { log: events ? [...basis.log.slice(0, basis.cursor), ...events] : basis.log, cursor };
        await save?.(body, basis); // before it is shown, so that what was seen is never lost
      }
      if (reply.view && request.audience === options.audience) {
        last = reply;
        seen?.(reply);
      }
      return reply;
    });
    return guard(turns);
  }

  /** @type {Played} */
  let last = {};

  return {
    options,
    /** @returns {string | undefined} The log's own pack: the one that it was begun under, or has gone over to. */
    pack: () =>
      body.log.findLast(({ type }, at) => at < body.cursor && (type === "start" || type === "rules"))?.pack,
    /** Another tab has saved a newer log. */
    replace(/** @type {typeof first} */ next) {
      [body, token] = [next, newSeed() + newSeed()];
    },
    look: () => ask(() => ({})),
    act: (/** @type {Values} */ command) => ask(() => ({ command })),
    step: (/** @type {"undo" | "redo"} */ way) => ask(() => ({ cursor: last[way] ?? body.cursor })),
    /** @type {(command: Values, audience?: PlayRequest["audience"]) => Promise<Played>} For a command that changes nothing. */
    lookUp: (command, audience) => ask(() => ({ command, audience: audience ?? options.audience })),
    /** The view with the whole journal. */
    inFull: (audience = options.audience) => ask(() => ({ audience, entries: body.log.length })),
    showEarlier() {
      options.entries += 5 * PAGE_OF_ENTRIES;
      return ask(() => ({}));
    },
  };
}

/**
 * What is wrong with a saved log, if anything is.
 * @param {Saved} saved
 */
export async function checkLog({ kind, game, body }) {
  return (await createSession(kind, game, body).look()).errors?.[0]?.message;
}
