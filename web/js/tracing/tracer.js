/** The sheet in which a picture is traced into a map, in three steps. */

import { inverse, through } from "../map/affine.js";
import { decode, placed } from "../map/backdrop.js";
import { scrollToChosen } from "../map/palette.js";
import { createViewer } from "../map/viewer.js";
import { loadAll } from "../saves/all.js";
import { checkBytes, inspect } from "../saves/picture-file.js";
import { dropUnusedPicture, idOf, storePicture } from "../saves/pictures.js";
import { fill, h } from "../shared/dom.js";
import { guard } from "../shared/guard.js";
import { _ } from "../shared/i18n.js";
import { openSheet } from "../shared/sheet.js";
import { toast } from "../shared/toasts.js";
import { button, iconButton, notice } from "../shared/widgets.js";
import { gridStep } from "./grid-step.js";
import { finished, numberingOf, printedHex } from "./numbering.js";
import { lengthOf } from "./scale-fields.js";
import { scaleStep } from "./scale-step.js";
import { terrainStep } from "./terrain-step.js";
import { createWork } from "./work.js";

/**
 * @typedef {object} Step
 * @property {string} title
 * @property {HTMLElement} element Its controls.
 * @property {(hex: Point, pixel: Point) => unknown} tap
 * @property {() => void} [enter]
 * @property {() => boolean | Promise<boolean>} show Draws the draft, and says whether the user may go on.
 *
 * @typedef {(tools: {
 *   work: ReturnType<typeof createWork>,
 *   viewer: ReturnType<typeof createViewer>,
 *   say: (instruction: string, aside?: string) => void,
 *   hexSize: Field,
 *   brushes: GroundBrush[],
 * }) => Step} StepMaker
 *
 * @typedef {(made: {traced: Values, backdrop: Backdrop}) => Promise<{errors?: Problem[]}>} Accept
 */

/**
 * Throws an error whose message is for the user, if the picture can't be opened.
 * @param {File} file
 * @param {{hexSize: Field, brushes: GroundBrush[]}} game The route's input for the width of a hex, and the terrains.
 * @param {Accept} accept Makes the map. The sheet stays open if that is refused.
 */
export async function trace(file, game, accept) {
  const from = location.pathname;
  checkBytes(file.size);
  const bytes = await file.arrayBuffer();
  const { type } = inspect(bytes);
  const levels = await decode(new Blob([bytes], { type })).catch(() => {
    throw new Error(_("This picture is damaged or cut off, and can't be opened."));
  });
  // A large picture takes a while, in which the user may have left, or picked it again.
  if (location.pathname === from && !document.querySelector(".tracer"))
    openTracer({ id: idOf(bytes), type, bytes }, levels, game, accept);
}

/**
 * @param {import("../saves/pictures.js").StoredPicture} picture
 * @param {Pyramid} levels
 * @param {{hexSize: Field, brushes: GroundBrush[]}} game
 * @param {Accept} accept
 */
function openTracer(picture, levels, game, accept) {
  const work = createWork(picture.id, levels, String(game.hexSize.default ?? ""), show);
  const viewer = createViewer((hex, point) =>
    guard(Promise.resolve(steps[work.draft.step]?.tap(hex, work.pixelOf(point)))),
  );
  const [instruction, aside] = [h("strong"), h("span", { class: "help" })];
  /** @type {(text: string, more?: string) => void} */
  const say = (text, more = "") => {
    if (instruction.textContent !== text) fill(instruction, text);
    if (aside.textContent !== more) fill(aside, more);
  };
  const steps = [gridStep, terrainStep, scaleStep].map((make) => make({ work, viewer, say, ...game }));
  const titles = steps.map(({ title }) => h("li", {}, title));
  const [controls, trouble] = [h("div", { class: "trace-controls" }), h("div", { class: "notices" })];
  const undo = iconButton("undo", _("Undo"), work.undo);
  const back = button(_("Back"), () => turn(-1));
  const next = button(_("Next"), () => turn(1), { kind: "primary" });
  const finish = button(_("Finish"), () => guard(make()), { kind: "primary" });
  /** @type {import("./sheet.js").Sheet | undefined} The one that the viewer has. */
  let sheet;
  /** @type {"open" | "making" | "made"} */
  let state = "open";

  /** @param {1 | -1} way */
  function turn(way) {
    guard();
    work.goTo(work.draft.step + way);
  }

  /** A new grid is a new plane for the viewer. The picture stays where it is on the screen. */
  function showSheet() {
    const before = sheet;
    sheet = work.sheet;
    const { fit, picture: hexes } = sheet;
    viewer.setBackdrop(placed(levels, fit));
    viewer.setPicture(hexes, !before);
    if (before) viewer.followPlane((point) => through(fit, through(inverse(before.fit), point)));
  }

  async function show() {
    const { draft } = work;
    const step = steps[draft.step];
    if (!step) return;
    if (sheet !== work.sheet) showSheet();
    const isLast = step === steps.at(-1);
    [undo.disabled, back.disabled, next.hidden, finish.hidden] = [
      !work.canUndo(),
      draft.step === 0,
      isLast,
      !isLast,
    ];
    if (!controls.contains(step.element)) {
      for (const [at, title] of titles.entries()) title.ariaCurrent = at === draft.step ? "step" : null;
      fill(controls, step.element);
      fill(trouble);
      scrollToChosen(step.element);
      step.enter?.();
      [next.disabled, finish.disabled] = [true, true];
      viewer.element.querySelector("canvas")?.focus({ preventScroll: true });
    }
    const isReady = await step.show();
    if (draft === work.draft) [next.disabled, finish.disabled] = [!isReady, !isReady];
  }

  async function make() {
    if (state !== "open") return;
    state = "making";
    say(_("Reading the map…"));
    const { draft, sheet } = work;
    const keys = (await work.matches()).map(({ key }) => key);
    const numbering = numberingOf(sheet, keys, {
      marked: printedHex(draft.number ?? ""),
      swapped: draft.swapped,
    });
    const { traced, fit } = finished(sheet, keys, numbering);
    const hex_size = `${lengthOf(draft.scale.across)} ${draft.scale.unit}`.trim();
    const backdrop = { picture: picture.id, fit };
    await storePicture(picture); // if it can't be, the map's page says so
    const { errors } = await accept({
      traced: { ...traced, hex_size },
      backdrop,
    });
    state = errors ? "open" : "made";
    if (!errors) return close();
    await dropUnusedPicture({ body: { backdrop } }, await loadAll());
    fill(trouble, notice(errors[0]?.message ?? "", null, "bad"));
    show();
  }

  viewer.controls.prepend(undo);
  const body = h(
    "div",
    { class: "trace" },
    h("ol", { class: "trace-steps" }, titles),
    h("p", { class: "trace-says", role: "status" }, instruction, aside),
    viewer.element,
    viewer.controls,
    controls,
    trouble,
    h("div", { class: "trace-foot" }, back, next, finish),
  );
  const close = openSheet(_("Trace a picture"), body);
  const dialog = body.closest("dialog");
  dialog?.classList.add("tracer");
  dialog?.setAttribute("data-stays", "");
  dialog?.addEventListener("close", () => {
    if (state === "open" && work.draft.marks.length > 0)
      toast("tracing", [_("Open the same picture again to go on where you left off.")], 6);
  });
  show();
}
