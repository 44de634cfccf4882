/** The page's side of Python: one interpreter for the whole visit, with progress, a watchdog and a retry. */

import { h } from "../shared/dom.js";
import { _, lang } from "../shared/i18n.js";
import { app, root, site } from "../shared/site.js";
import { dismiss, toast } from "../shared/toasts.js";
import { button } from "../shared/widgets.js";

/** Seconds without a sign of life, while something is awaited, before Python counts as stalled. */
const PATIENCE = 30;

/** @typedef {{send: (message: object) => void, stop: () => void}} Channel */

/** Calls that have no reply yet. They outlive a failure, and a retry sends again those that are still wanted. */
/** @type {Map<number, {message: object, resolve: (reply: any) => void, wanted: () => boolean}>} */
const waiting = new Map();
/** @type {Channel | undefined} */
let channel;
/** @type {"idle" | "loading" | "ready" | "failed"} */
let state = "idle";
/** @type {string | undefined} */
let firstGame;
let lastId = 0;
let watchdog = 0;

const meter = h("progress", { max: 100, value: 0 });

/** @type {() => void} */
let settle;
/** Resolves once Python is first ready, or has failed. */
export const pythonSettled = new Promise((resolve) => {
  settle = () => resolve(undefined);
});

/** Has the worker ready. It fetches nothing heavy until Python is started. */
export function prepareWorker() {
  channel ??= openWorker();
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
 * @returns {Promise<OrRefusal<Operations[O][1]>>}
 */
export function askPython(operation, game, payload, wanted = () => true) {
  startPython(game);
  lastId += 1;
  const message = { id: lastId, operation, game, payload: JSON.stringify(payload) };
  return new Promise((resolve) => {
    waiting.set(message.id, { message, resolve, wanted });
    channel?.send(message);
    if (waiting.size === 1) watch();
  });
}

/** @param {typeof state} next */
function enter(next) {
  state = next;
  document.documentElement.dataset.python = next;
  watch();
}

function start() {
  enter("loading");
  meter.value = 0;
  meter.setAttribute("aria-label", _("Loading the rules"));
  toast("python", [h("span", {}, _("Loading the rules")), meter]);
  channel ??= openWorker();
  sendAll();
}

function sendAll() {
  const { maxTouchPoints: touchPoints } = navigator;
  channel?.send({ setup: { root, app, lang, game: firstGame, runtime: site.runtime, touchPoints } });
  for (const [id, { message, resolve, wanted }] of waiting) {
    if (wanted()) channel?.send(message);
    else {
      waiting.delete(id);
      resolve({});
    }
  }
}

/** @returns {Channel} */
function openWorker() {
  // A sandboxed frame has no origin, and may not start a worker.
  if (globalThis.origin === "null") return openOnPage();
  try {
    const worker = new Worker(`${app}js/python/worker.js`, { type: "module" });
    worker.onmessage = (event) => receive(event.data);
    worker.onerror = (event) => fail(event.message ?? "The worker could not start");
    return { send: (message) => worker.postMessage(message), stop: () => worker.terminate() };
  } catch {
    return openOnPage();
  }
}

/** @returns {Channel} */
function openOnPage() {
  let stopped = false;
  const deliver = (/** @type {object} */ message) => stopped || receive(message);
  const service = import("./service.js").then(({ serve }) => serve(deliver));
  return {
    send: (message) =>
      service.then((handle) => handle(message)).catch((error) => deliver({ failed: String(error) })),
    stop() {
      stopped = true;
    },
  };
}

/** @param {{id?: number, reply?: string, progress?: number, ready?: boolean, failed?: string}} message */
function receive({ id, reply, progress, ready, failed }) {
  if (failed) return fail(failed);
  if (progress) meter.value = progress;
  if (id && reply) {
    waiting.get(id)?.resolve(JSON.parse(reply));
    waiting.delete(id);
  }
  if (ready) {
    enter("ready");
    dismiss("python");
    settle();
  }
  watch();
}

function watch() {
  clearTimeout(watchdog);
  if (state === "loading" || (state === "ready" && waiting.size)) {
    watchdog = window.setTimeout(() => fail("Stalled"), PATIENCE * 1000);
  }
}

/** @param {string} cause For the console. People get a plain message. */
function fail(cause) {
  console.warn(cause);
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
