/** The map on a route's page: taps on it change the question, and the answer is drawn on it. */

import { blank } from "../calculator/links.js";
import { effective, isRecord, shaped } from "../forms/values.js";
import { STOPPED } from "../python/client.js";
import { load } from "../saves/store.js";
import { fill, h } from "../shared/dom.js";
import { _, ngettext } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { embedded } from "../shared/site.js";
import { disclosure, notice } from "../shared/widgets.js";
import { createBackdropLoader } from "./backdrop-loader.js";
import { createBrushes } from "./brushes.js";
import { createFiles } from "./files.js";
import { hexName } from "./geometry.js";
import { mapNotices } from "./notices.js";
import { createOpenMap } from "./open-map.js";
import { createViewer } from "./viewer.js";
import { wordMenus } from "./words.js";

const UNDER_THE_MAP = ["from", "to", "reach_days"];

/**
 * @param {CalculatorPage} page
 * @param {ReturnType<typeof import("../calculator/session.js").createSession>} session
 * @param {HTMLElement} form The fields that are about the map move from here to under it.
 */
export function createPanel(page, session, form) {
  const ends = UNDER_THE_MAP.map((name) => form.querySelector(`.field:has([name="${name}"])`));
  const modes = {
    from: { label: _("Start"), icon: "boot", help: _("Tap the hex to start from.") },
    to: { label: _("Goal"), icon: "flag", help: _("Tap the hex to go to.") },
    via: { label: _("Via"), icon: "pin", help: _("Tap a hex to pass through it, and again to drop it.") },
    ...(!embedded && {
      paint: {
        label: _("Paint"),
        icon: "brush",
        help: _("Drag to paint. Two fingers, or Shift, move the map."),
      },
    }),
  };
  let mode = "from";
  /** @type {MapReply | undefined} */
  let map;
  /** @type {Marks} */
  let marks = {};
  let tapped = false;
  const viewer = createViewer(tap);
  const backdrops = createBackdropLoader(viewer);
  const openMap = createOpenMap(page, { drawn, changed, question: () => session.question });
  const brushes = createBrushes(openMap.edit, viewer.setBrush, openMap);
  const snapshot = async () => {
    const picture = await openMap.playersPicture();
    return picture ? viewer.snapshot(picture) : null;
  };
  const ofExport = () => map?.about.of_export ?? [];
  const files = createFiles(page, openMap, { begun, busy, snapshot, ofExport });
  const [head, notes, words] = [h("div", { class: "map-head" }), h("div", { class: "notices" }), h("div")];
  const help = h("p", { class: "help" });
  const chips = Object.entries(modes).map(([key, one]) => {
    const input = h("input", { type: "radio", name: "tap", value: key, onchange: () => setMode(key) });
    return { input, chip: h("label", { class: "chip" }, input, icon(one.icon), one.label) };
  });
  const row = h(
    "div",
    { class: "chips even modes", role: "radiogroup", "aria-label": _("What a tap on the map does") },
    chips.map(({ chip }) => chip),
  );

  /** @param {string} next */
  function setMode(next) {
    mode = next;
    for (const { input } of chips) input.checked = input.value === mode;
    fill(help, Object.entries(modes).find(([key]) => key === mode)?.[1].help);
    brushes.element.hidden = mode !== "paint";
    brushes.use(mode === "paint");
    viewer.setOverlay(mode === "paint" ? "terrain" : undefined);
    if (mode === "paint") viewer.setMarks({});
    else viewer.setMarks(marks);
  }

  /** @param {Point} hex */
  function tap(hex) {
    if (mode === "paint") return brushes.label(hex);
    const [name, { question }] = [hexName(hex), session];
    const via = String(effective(page.form.inputs, question.inputs).via)
      .split(/[\s,;]+/)
      .filter(Boolean);
    const others = via.filter((one) => one !== name);
    const value = mode === "via" ? (others.length < via.length ? others : [...via, name]).join(" ") : name;
    tapped = true;
    session.ask({ ...question, inputs: { ...question.inputs, [mode]: value } }, "map");
    if (mode === "from") setMode("to");
  }

  /** @type {(reply: MapReply, another: boolean) => void} */
  function drawn(reply, another) {
    const { unknown } = reply.about;
    const sameWords =
      JSON.stringify([unknown, reply.terrain_words]) ===
      JSON.stringify([map?.about.unknown, map?.terrain_words]);
    map = reply;
    viewer.element.hidden = false;
    viewer.setPicture(reply.picture, another);
    if (another) marks = {};
    brushes.show(reply);
    const isNew = another && reply.text !== undefined; // the save that is open is still the last map's
    fill(notes, mapNotices(reply.about, isNew ? [] : openMap.leftOut));
    if (sameWords) return;
    const title = unknown.length
      ? ngettext("{n} word on the map needs a terrain", "{n} words on the map need a terrain", unknown.length)
      : _("Words that you have matched");
    const menus = wordMenus(reply, (terrain_words) => openMap.edit({ terrain_words }));
    const open = unknown.length > 0 || (!another && Boolean(words.querySelector("[open]")));
    fill(words, menus.querySelector("select, input") && disclosure(title, { open }, menus));
  }

  /** @param {string | undefined} id */
  function changed(id) {
    const { map: _linked, ...inputs } = session.question.inputs;
    tapped = true;
    session.ask({ ...session.question, id, inputs });
  }

  /** @param {unknown} size Once it changes, the remarks on how the file was read may no longer hold. */
  async function keepSize(size) {
    if ((await openMap.keepSize(size)) && map?.about.notes.length)
      fill(notes, mapNotices({ ...map.about, notes: [] }, openMap.leftOut));
  }

  function busy(reading = true) {
    fill(notes, reading && h("p", { class: "help", role: "status" }, _("Reading the map…")));
  }

  /** @type {(reply: OrRefusal<MapReply>, empty: boolean) => void} */
  function begun({ errors, about, hex_size }, empty) {
    if (errors) return fill(notes, notice(errors[0]?.message ?? "", null, "bad"));
    backdrops.show(openMap.backdrop);
    const { question, reply } = session;
    const { map: _linked, via: _via, hex_size: _size, ...party } = question.inputs;
    // A link whose map was missing has been waiting for this file.
    const awaited = !empty && reply?.errors?.some(({ field }) => field === "map");
    const inputs = awaited
      ? question.inputs
      : { ...party, from: about.middle, to: "", ...(hex_size && { hex_size }) };
    session.ask({ ...question, id: openMap.keeper?.saved.id, inputs }, "map");
    setMode(empty ? "paint" : "from");
  }

  function showName() {
    const { keeper } = openMap;
    if (keeper && head.contains(keeper.nameBar)) return;
    const title = session.question.inputs.map ? _("Map") : _("The example map");
    fill(head, keeper ? [keeper.nameBar, keeper.trouble] : !session.question.id && h("h2", {}, title));
  }

  /**
   * How a saved map starts, with nothing asked on it yet.
   * @param {Question} question
   */
  async function started(question) {
    if ((await openMap.follow(question)) || !openMap.keeper) return question;
    const { hex_size } = openMap.keeper.saved.body;
    const start = { from: map?.about.middle, to: "", ...(hex_size && { hex_size }) };
    return { ...question, inputs: shaped(page.form.inputs, { ...start, ...question.inputs }) };
  }

  setMode(mode);
  return {
    element: h(
      "div",
      { class: "stack" },
      viewer.element,
      row,
      h("div", { class: "table-head" }, help, viewer.controls),
      brushes.element,
      h("div", { class: "fields ends" }, ends),
      backdrops.trouble,
      notes,
      words,
      !embedded && [head, files],
    ),

    openMap,

    /**
     * The question with its map in it, or why it can't be asked.
     * @param {Question} question
     * @returns {Promise<{inputs: Values, fault?: Problem}>}
     */
    async complete(question) {
      const fault = await openMap.follow(question);
      const { backdrop, body } = openMap;
      backdrops.show(backdrop);
      showName();
      viewer.element.hidden = Boolean(fault);
      if (fault && fault.field !== STOPPED) fill(notes, notice(fault.message, null, "bad"));
      const ends = effective(page.form.inputs, question.inputs);
      // The form shows the example's hexes as its defaults, but Python has none for another map.
      const whole = backdrop ? { .../** @type {Values} */ (body), backdrop } : body;
      const inputs = body
        ? { from: ends.from, to: ends.to, hex_size: ends.hex_size, ...question.inputs, map: whole }
        : question.inputs;
      return { inputs, fault };
    },

    started,

    /**
     * The question to show on a saved map, and the pack that the map was made with.
     * @param {{question: Question, save?: string}} first The address's question, and the map that was last open.
     * @param {Entry} entry
     * @returns {Promise<{question: Question, pack?: string}>}
     */
    async open({ question, save }, entry) {
      const id = question.id ?? String(save);
      const { saved } = await load(id);
      if (saved?.kind !== "map") return { question };
      const { pack = "", question: last } = saved.body;
      const asked = question.id ? question : { ...blank(), id };
      const whole = entry.asked || "from" in asked.inputs || "to" in asked.inputs;
      if (whole || pack !== (page.pack ?? "")) return { question: asked, pack };
      if (!isRecord(last?.inputs)) return { question: await started(asked), pack };
      const inputs = { ...shaped(page.form.inputs, last.inputs), ...asked.inputs };
      return {
        question: { ...asked, inputs, rulings: { ...shaped([], { ...last.rulings }), ...asked.rulings } },
        pack,
      };
    },

    /** @param {Reply | undefined} reply */
    async show(reply) {
      const { question } = session;
      await this.complete(question);
      if (question !== session.question) return;
      const figure = reply?.answer?.display.figures.find((one) => one.kind === "map");
      const { stops, path, nights, reach } = figure ?? {};
      marks = reply ? { stops, path, nights, reach } : { ...marks, outdated: true };
      if (mode !== "paint") viewer.setMarks(marks);
      viewer.element.dataset.path = figure?.path.map(hexName).join(" ") ?? "";
      if (!reply) return;
      if (figure && !tapped) viewer.reveal(figure.stops);
      if (figure && question.inputs.hex_size !== undefined) keepSize(question.inputs.hex_size);
      tapped = false;
    },
  };
}
