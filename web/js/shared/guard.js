/**
 * Makes a double tap count once.
 *
 * The second tap lands where the first did, on whatever is there by then: the same control, one that a redraw has
 * put in its place, a sheet, or what a sheet was hiding. So it is the spot that is guarded, by a small clear shield.
 * A tap anywhere else counts at once, and a tap that doesn't count says so. A page that is drawn before this is loaded
 * marks its controls with `data-once`.
 */

import { h } from "./dom.js";
import { _ } from "./i18n.js";

/** In ms: how long the spot is shielded after a tap, and after a result, which nobody can react to sooner. */
const [AFTER_TAP, AFTER_RESULT] = [350, 120];
const [LONGEST_PRESS, NOTE_STAYS] = [500, 1200];
/** In px: how far from the first tap a second is caught, off its control and on it. */
const [NEAR, FAR] = [20, 48];

/**
 * @typedef {object} Tap
 * @property {HTMLElement | null} control A tap on a map has none.
 * @property {Point} [at] A key's has none.
 * @property {DOMRect} [box] Where the control was.
 * @property {number} far How far along the control a second tap is caught.
 * @property {HTMLElement} [shield]
 * @property {number} holds How many reasons there are for the shield to be up.
 * @property {number} repeats How many more taps the shield has caught.
 * @property {boolean} fresh
 */

/** @type {Tap | undefined} The last one. A tap elsewhere ends its guard. */
let latest;
/** @type {Map<EventTarget | null, number>} Controls whose action isn't finished. */
const busy = new Map();
/** @type {Set<HTMLElement>} The shield and the note, which must stay above any sheet. */
const floating = new Set();
/** Settles when no finger is on a control. */
let lifted = Promise.resolve();
let lift = () => {};
let keyActed = false;
let repeating = false;

/** @type {(ms: number) => Promise<void>} */
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Says that the tap which has just been made does something, and guards it until that is done.
 * @template [T=void]
 * @param {Promise<T>} [work] Left out where it is done at once.
 * @returns {Promise<T>} It waits for a finger that is on another control, whose tap a redraw would lose.
 */
export async function guard(work) {
  const tap = latest?.fresh ? latest : undefined;
  keyActed = true;
  if (tap && !tap.shield) shield(tap, wait(AFTER_TAP));
  if (!work) return /** @type {T} */ (undefined);
  const done = work.finally(() => lifted);
  if (tap?.control) markBusy(tap.control, 1);
  if (tap && !tap.control)
    shield(
      tap,
      done.catch(() => {}),
    );
  try {
    return await done;
  } finally {
    if (tap?.control) markBusy(tap.control, -1);
    if (tap) shield(tap, wait(AFTER_RESULT));
  }
}

/** @param {HTMLElement} area Every tap on a button in it is guarded. */
export function guardButtons(area) {
  area.addEventListener("click", (event) => controlOf(event) instanceof HTMLButtonElement && guard());
}

/** @type {(control: HTMLElement, change: number) => void} */
function markBusy(control, change) {
  const count = (busy.get(control) ?? 0) + change;
  if (count) busy.set(control, count);
  else busy.delete(control);
  control.ariaDisabled = count ? "true" : null;
}

/** @type {(control: HTMLElement | null, at?: Point, far?: number) => void} */
function noteTap(control, at, far = FAR) {
  forget();
  const tap = {
    control,
    at,
    box: at && control?.getBoundingClientRect(),
    far,
    holds: 0,
    repeats: 0,
    fresh: true,
  };
  latest = tap;
  wait(AFTER_TAP).then(() => {
    tap.fresh = false;
  });
}

function forget() {
  sinkNote();
  if (latest?.shield) sink(latest.shield);
  latest = undefined;
}

/** @type {(tap: Tap, until: Promise<unknown>) => Promise<void>} */
async function shield(tap, until) {
  if (!tap.at || tap !== latest) return;
  tap.shield ??= createShield(tap, tap.at);
  tap.holds += 1;
  float(tap.shield);
  await until;
  tap.holds -= 1;
  if (tap.holds === 0) sink(tap.shield);
}

/** @type {(tap: Tap, at: Point) => HTMLElement} */
function createShield(tap, [x, y]) {
  const { box = new DOMRect(x, y), far } = tap;
  const reach = (/** @type {number} */ toEdge) => Math.min(Math.max(toEdge, NEAR), far);
  const [left, top] = [x - reach(x - box.left), y - reach(y - box.top)];
  // Steps and undos are often made in a quick run. A third tap shows that the second was meant.
  const runs = tap.control?.hasAttribute("data-repeats");

  function caught() {
    tap.repeats += 1;
    if (runs) shield(tap, wait(AFTER_TAP));
    if (!runs || tap.repeats === 1) return sayCountedOnce([x, y]);
    sinkNote();
    repeating = true;
    if (tap.repeats === 2) tap.control?.click();
    tap.control?.click();
    repeating = false;
  }

  return h("div", {
    class: "tap-shield",
    "--left": `${left}px`,
    "--top": `${top}px`,
    "--width": `${x + reach(box.right - x) - left}px`,
    "--height": `${y + reach(box.bottom - y) - top}px`,
    onpointerdown: () => shield(tap, lifted),
    onmousedown: (event) => event.preventDefault(), // the focus stays where it is
    onclick: caught,
  });
}

/** @type {HTMLElement | undefined} */
let note;
const sinkNote = () => note && sink(note);

/** @param {Point} at */
function sayCountedOnce([x, y]) {
  sinkNote();
  const place = { "--left": `${x}px`, "--top": `${y}px` };
  const mine = h("p", { class: "tap-note", role: "status", ...place }, _("Double tap counted once"));
  note = mine;
  float(mine);
  wait(NOTE_STAYS).then(() => sink(mine));
}

/** @param {HTMLElement} element Nothing outside an open sheet can be tapped, so it goes inside. */
function float(element) {
  const layer = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  floating.add(element);
  if (element.parentNode !== layer) layer.append(element);
}

/** @param {HTMLElement} element */
function sink(element) {
  floating.delete(element);
  element.remove();
}

/** @param {Event} event */
const controlOf = ({ target }) =>
  target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest("button, a")) : null;

/** @param {Event} event */
const onShield = ({ target }) => target === latest?.shield;

/** @type {(event: Event, control: HTMLElement) => void} */
function refuse(event, control) {
  event.preventDefault();
  event.stopPropagation();
  const { x, y, width, height } = control.getBoundingClientRect();
  sayCountedOnce([x + width / 2, y + height / 2]);
}

/** @type {<Type extends keyof DocumentEventMap>(type: Type, heed: (event: DocumentEventMap[Type]) => void) => void} */
const watch = (type, heed) => document.addEventListener(type, heed, { capture: true });

watch("click", (event) => {
  const control = controlOf(event);
  if (repeating || onShield(event) || event.target instanceof HTMLCanvasElement) return;
  if (control && busy.has(control)) return refuse(event, control);
  noteTap(control, event.detail ? [event.clientX, event.clientY] : undefined);
  if (control?.hasAttribute("data-once")) guard();
});
// A map tells its taps from its drags itself, and doesn't wait for a click.
watch("pointerup", ({ target, clientX, clientY }) => {
  if (target instanceof HTMLCanvasElement) noteTap(null, [clientX, clientY]);
});
watch("keydown", (event) => {
  const { key, repeat, target } = event;
  if (!(target instanceof HTMLElement) || !["Enter", " "].includes(key)) return;
  if (!repeat) keyActed = false;
  if (busy.has(target) || (repeat && keyActed)) refuse(event, target);
  else if (target instanceof HTMLCanvasElement) noteTap(target);
});
watch("input", forget);
watch("pointerdown", (event) => {
  lift();
  if (!controlOf(event) && !onShield(event)) return;
  lifted = new Promise((resolve) => {
    lift = resolve;
    setTimeout(resolve, LONGEST_PRESS);
  });
});
for (const type of ["click", "pointercancel"]) addEventListener(type, () => lift());
new MutationObserver(() => floating.forEach(float)).observe(document.body, {
  subtree: true,
  attributeFilter: ["open"],
});

// The tap that starts an expedition may be the one that had this module loaded.
const pressed = document.querySelector("button:hover");
if (pressed instanceof HTMLElement) {
  const { x, y, width, height } = pressed.getBoundingClientRect();
  noteTap(pressed, [x + width / 2, y + height / 2], width);
}
