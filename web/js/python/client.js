/** The page's side of Python: one interpreter for the whole visit, with progress, a way to stop it, and a retry. */

import { h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { dismiss, toast } from "../shared/toasts.js";
import { button } from "../shared/widgets.js";
import { openChannel, workerSetup } from "./channel.js";
import { beginRisk, dropSnapshot, hasSnapshot, snapshotPlace } from "./snapshot.js";

/** Seconds without a sign of life, while something is awaited, before Python counts as stalled. */
const PATIENCE = 30;
/** A wait that is shorter than this is not worth a word. */
const NOTICEABLE_MS = 800;
/** The field of the problem that a call gets when the user has stopped it. */
export const STOPPED = "#stopped";

/** Calls that have no reply yet. They outlive a failure, and a retry sends again those that are still wanted. */
/** @type {Map<number, {message: object, resolve: (reply: any) => void, wanted: () => boolean, stoppable: boolean}>} */
const waiting = new Map();
/** @type {import("./channel.js").Channel | undefined} */
let channel;
/** @type {"idle" | "loading" | "ready" | "failed"} */
let state = "idle";
let fromSnapshot = false;
/** @type {(() => void) | undefined} Only while Python is starting from the snapshot. */
let endRisk;
/** @type {string | undefined} */
let firstGame;
let [lastId, lastHeard, watchdog, telling] = [0, 0, 0, 0];

const meter = h("progress", { max: 100 });

/** @type {() => void} */
let settle;
/** Resolves once Python is first ready, or has failed. */
export const pythonSettled = new Promise((resolve) => {
  settle = () => resolve(undefined);
});

/** For how many milliseconds Python has had nothing to do. */
export const idleFor = () => (waiting.size > 0 ? 0 : performance.now() - lastHeard);

/** Has the worker ready, but fetches nothing heavy. With a snapshot there is nothing to fetch, so Python starts. */
export function preparePython() {
  channel ??= openChannel(receive);
  if (hasSnapshot()) start();
}

/** @param {string} [game] The game to fetch meanwhile. */
export function startPython(game) {
  firstGame ??= game;
  if (state === "idle") start();
}

/**
 * @template {keyof Operations} O
 * @param {O} operation
 * @param {string} game
 * @param {Operations[O][0]} payload
 * @param {() => boolean} [wanted] Once this is false, the reply may be empty.
 * @param {boolean} [stoppable] The user may stop it if it takes long. It is then refused, as `STOPPED`.
 * @returns {Promise<OrRefusal<Operations[O][1]>>}
 */
export function askPython(operation, game, payload, wanted = () => true, stoppable = false) {
  startPython(game);
  lastId += 1;
  const message = { id: lastId, operation, game, payload: JSON.stringify(payload) };
  return new Promise((resolve) => {
    waiting.set(message.id, { message, resolve, wanted, stoppable });
    channel?.send(message);
    if (waiting.size === 1 && state !== "failed") nextWait();
  });
}

/** @param {typeof state} next */
function enter(next) {
  state = next;
  document.documentElement.dataset.python = next;
  nextWait();
}

function start() {
  fromSnapshot = hasSnapshot();
  endRisk = fromSnapshot ? beginRisk("starting") : undefined;
  document.documentElement.toggleAttribute("data-snapshot", fromSnapshot);
  dismiss("python");
  meter.value = 0;
  enter("loading");
  channel ??= openChannel(receive);
  const snapshot = fromSnapshot ? snapshotPlace : undefined;
  channel.send({ setup: { ...workerSetup(), game: firstGame, snapshot } });
  for (const [id, { message, wanted }] of waiting) {
    if (wanted()) channel.send(message);
    else answer(id, {});
  }
}

/** @type {(id: number, reply: object) => void} */
function answer(id, reply) {
  waiting.get(id)?.resolve(reply);
  waiting.delete(id);
}

/** @param {import("./channel.js").FromPython} message */
function receive({ id, reply, progress, ready, failed }) {
  if (failed) return fail(failed);
  if (progress) meter.value = progress;
  if (id && reply) {
    answer(id, JSON.parse(reply));
    nextWait();
  } else if (ready) {
    endRisk?.();
    endRisk = undefined;
    enter("ready");
    settle();
  } else watch();
}

/** What is awaited has changed. If the new wait is a long one, the user is told of it. */
function nextWait() {
  clearTimeout(telling);
  if (state !== "loading") {
    dismiss("python");
    meter.removeAttribute("value");
  }
  if (state === "loading") telling = window.setTimeout(tellLoading, fromSnapshot ? 2 * NOTICEABLE_MS : 0);
  else if (state === "ready" && waiting.size > 0) telling = window.setTimeout(tellWorking, NOTICEABLE_MS);
  watch();
}

function tellLoading() {
  // Where there is no form, nobody is waiting for it yet.
  if (waiting.size === 0 && document.documentElement.dataset.page !== "calculator") return;
  meter.setAttribute("aria-label", _("Loading the rules"));
  toast("python", [h("span", {}, _("Loading the rules")), meter]);
}

function tellWorking() {
  const [[id = 0, call] = []] = waiting;
  const cancel = () => {
    answer(id, { errors: [{ field: STOPPED, message: _("Stopped before it was worked out.") }] });
    restart();
  };
  const canStop = channel?.canStop && call?.stoppable;
  meter.setAttribute("aria-label", _("Working it out…"));
  toast("python", [h("span", {}, _("Working it out…")), meter, canStop && button(_("Stop"), cancel)]);
}

function watch() {
  lastHeard = performance.now();
  clearTimeout(watchdog);
  if (state === "loading" || (state === "ready" && waiting.size)) {
    watchdog = window.setTimeout(() => fail("Stalled"), PATIENCE * 1000);
  }
}

/** Without headers that a static host doesn't send, the only way to interrupt Python is to end its worker. */
function restart() {
  channel?.stop();
  channel = undefined;
  start();
}

/** @param {string} cause For the console. People get a plain message. */
function fail(cause) {
  console.warn(cause);
  if (fromSnapshot) {
    endRisk?.();
    dropSnapshot(1);
    return restart();
  }
  const text =
    state !== "ready"
      ? _("The rules didn't load. Check your connection. What you entered is kept.")
      : _("The rules stopped working. What you entered is kept.");
  channel?.stop();
  channel = undefined;
  enter("failed");
  toast("python", [h("span", { role: "alert" }, text), button(_("Try again"), start)]);
  settle();
}
