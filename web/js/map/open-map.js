/** The map that a route's page has open: the example, a saved one, or one from a link. Its first change saves it. */

import { askPython, STOPPED } from "../python/client.js";
import { fresh } from "../saves/format.js";
import { createKeeper } from "../saves/keeper.js";
import { backdropIn, PICTURE_VERSION } from "../saves/pictures.js";
import { load } from "../saves/store.js";
import { base64Of } from "../shared/files.js";
import { _, lang } from "../shared/i18n.js";
import { embedded } from "../shared/site.js";

/** The texts that Undo goes back to hold this many characters in all. */
const UNDO_ROOM = 30_000_000;
/** One byte more than Python takes is enough for it to refuse a file. */
const MOST_BYTES = 50_000_001;

/** @typedef {({file: File, read_as?: Values} | Pick<MapChoice, "sheet" | "traced">) & {backdrop?: Backdrop}} Source Of a new map. */

/**
 * @typedef {object} Listener
 * @property {(reply: MapReply, another: boolean) => void} drawn
 * @property {(id: string | undefined) => void} changed It has been edited, here or in another tab.
 * @property {() => Question} question What is being asked on it.
 */

/**
 * @param {CalculatorPage} page
 * @param {Listener} listener
 */
export function createOpenMap(page, listener) {
  const game = page.game.key;
  /** @type {ReturnType<typeof createKeeper> | undefined} */
  let keeper;
  /** @type {unknown} What Python is given as `map`. */
  let body;
  /** @type {any} The save's body that the map on show was read from, or last written as. */
  let basis;
  /** @type {unknown} The save's id, or the map of a link. */
  let source = Symbol();
  /** @type {Problem | undefined} */
  let fault;
  /** @type {{undo: unknown[], redo: unknown[]}} */
  let steps = { undo: [], redo: [] };
  /** @type {Promise<unknown>} */
  let turns = Promise.resolve();

  /** @type {<T>(work: () => Promise<T>) => Promise<T>} Each change is made to what the last one left. */
  const inTurn = (work) => {
    const done = turns.then(work);
    turns = done.catch(() => {});
    return done;
  };
  /** @type {(request: Partial<MapRequest>, stoppable?: boolean) => Promise<OrRefusal<MapReply>>} */
  const ask = (request, stoppable) =>
    askPython(
      "map",
      game,
      { game, lang, pack: page.pack, referee: !embedded, ...request },
      undefined,
      stoppable,
    );

  /** @param {Saved} [saved] */
  function attach(saved) {
    const follow = () =>
      inTurn(async () => {
        const [before, theirs] = [basis, keeper?.saved.body];
        basis = theirs;
        if (isSameMap(before, theirs)) return;
        steps = { undo: [], redo: [] }; // they would undo the other tab's work too
        await redraw(mapOf(theirs), {});
        moved();
      });
    const moved = () => {
      source = keeper?.saved.id;
      listener.changed(keeper?.saved.id);
    };
    keeper = saved && createKeeper(saved, { moved, changed: follow });
    [source, basis, fault] = [saved?.id, saved?.body, undefined];
  }

  /**
   * Where another tab has changed the map since this one read it, both versions are kept.
   * @param {Values} changes
   */
  function save(changes) {
    if (!keeper) return;
    const stored = keeper.saved.body;
    const from = isSameMap(basis, stored) ? stored : basis;
    basis = { ...from, ...changes };
    keeper.save({ body: basis }, from);
    source = keeper.saved.id;
  }

  /** @type {(map: unknown, more: MapChoice, another?: boolean) => Promise<OrRefusal<MapReply>>} */
  async function redraw(map, more, another = false) {
    const reply = await ask({ map, ...more }, another);
    if (reply.errors || reply.choices) return reply;
    const { text, terrain_words, hex_size } = reply;
    body =
      text === undefined ? map : { text, terrain_words, hex_size, ...(page.pack && { pack: page.pack }) };
    listener.drawn(reply, another);
    return reply;
  }

  /** @type {(map: unknown, more: MapChoice) => Promise<OrRefusal<MapReply>>} */
  async function change(map, more) {
    const reply = await redraw(map, { ...more, export: true });
    if (reply.errors) return reply;
    if (!keeper)
      attach(fresh({ kind: "map", game, name: _("My map"), body: { question: kept(listener.question()) } }));
    save(/** @type {Values} */ (body));
    listener.changed(keeper?.saved.id);
    return reply;
  }

  return {
    get keeper() {
      return keeper;
    },
    get body() {
      return body;
    },
    /** The picture that it was traced from. No edit changes that. */
    get backdrop() {
      return backdropIn(basis);
    },
    /** @returns {string[]} What its file had that it hasn't, as that was said then. */
    get leftOut() {
      return [basis?.left_out].flat().filter((text) => typeof text === "string");
    },
    /** @param {"undo" | "redo"} way */
    can: (way) => steps[way].length > 0,

    /**
     * Opens the question's map, unless it is open. Gives what is wrong with it, if anything is.
     * @param {Question} question
     */
    follow: ({ id, inputs }) =>
      inTurn(async () => {
        if ((id ?? inputs.map) === source) return fault;
        const { saved, fault: trouble } = id ? await load(id) : {};
        attach(saved?.kind === "map" ? saved : undefined);
        [source, body, steps] = [id ?? inputs.map, undefined, { undo: [], redo: [] }];
        const absent = _("This link is for a map that isn't on this device. Open the map's file here.");
        if (id && !keeper)
          fault = { field: "map", message: saved || !trouble ? absent : `${trouble} ${absent}` };
        else if (source === undefined && page.map) listener.drawn(page.map, true);
        else fault = (await redraw(keeper ? mapOf(basis) : inputs.map, {}, true)).errors?.[0];
        return fault;
      }),

    /**
     * Starts another saved map. If the reply has `choices`, nothing is started until they come back as `read_as`.
     * @param {string} name
     * @param {Source} source
     */
    begin: (name, { backdrop, ...from }) =>
      inTurn(async () => {
        const reply = await redraw(
          undefined,
          "file" in from ? { ...from, file: await base64Of(from.file.slice(0, MOST_BYTES)) } : from,
          true,
        );
        if (reply.errors || reply.choices) return reply;
        const { left_out } = reply.about;
        const whole = {
          .../** @type {Values} */ (body),
          ...(left_out.length > 0 && { left_out }),
          ...(backdrop && { backdrop }),
        };
        attach(
          fresh({ kind: "map", game, name, body: whole, ...(backdrop && { version: PICTURE_VERSION }) }),
        );
        steps = { undo: [], redo: [] };
        await keeper?.save({});
        return reply;
      }),

    /** @param {Pick<MapChoice, "edit" | "terrain_words">} how */
    edit: (how) =>
      inTurn(async () => {
        const [before, earlier] = [body, steps];
        const size = (/** @type {any} */ one) => one?.text?.length ?? 1;
        steps = { undo: [...steps.undo, before].slice(-Math.ceil(UNDO_ROOM / size(before))), redo: [] };
        const reply = await change(before, how);
        if (reply.errors) steps = earlier;
        return reply;
      }),

    /** @param {"undo" | "redo"} way */
    step: (way) =>
      inTurn(async () => {
        if (steps[way].length === 0) return;
        steps[way === "undo" ? "redo" : "undo"].push(body);
        await change(steps[way].pop(), {});
      }),

    /** @param {unknown} size As it was typed. The map keeps it, and says whether that is a change. */
    keepSize: (size) =>
      inTurn(async () => {
        if (!keeper || basis.hex_size === size) return false;
        body = { ...mapOf(basis), hex_size: size };
        save({ hex_size: size });
        return true;
      }),

    /** @param {Question} question The user's own. The map opens with it the next time. */
    keepQuestion: (question) =>
      inTurn(async () => {
        if (question.id && question.id === source && isSameMap(basis, keeper?.saved.body))
          save({ question: kept(question) });
        if (fault?.field === STOPPED) source = Symbol(); // so that the next `follow` reads the map again
      }),

    /** The map without what is the referee's. */
    playersPicture: () =>
      inTurn(async () => (body ? (await ask({ map: body, referee: false })).picture : page.map?.picture)),

    text: () => inTurn(async () => (await ask({ map: body, export: true })).text ?? ""),
  };
}

/** @param {Values} body A save's, of which Python needs only the map. */
function mapOf({ question: _question, left_out: _told, ...map }) {
  return map;
}

/** @type {(one: any, other: any) => boolean} */
const isSameMap = (one, other) =>
  one?.text === other?.text && JSON.stringify(one?.terrain_words) === JSON.stringify(other?.terrain_words);

/** @param {Question} question */
function kept({ inputs: { map: _linked, ...inputs }, rulings }) {
  return { inputs, rulings };
}
