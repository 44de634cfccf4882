/** The editor for house rules, or a game of one's own: as tables with forms, and as the text that those change. */

import { visit } from "../app/router.js";
import { ownPack } from "../packs/choice.js";
import { openPack } from "../packs/open-pack.js";
import { createSource } from "../packs/source.js";
import { refusal } from "../saves/keeper.js";
import { load } from "../saves/store.js";
import { fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { lazily } from "../shared/lazily.js";
import { recall, remember } from "../shared/memory.js";
import { address } from "../shared/site.js";
import { button, iconButton, link } from "../shared/widgets.js";

/**
 * @param {PackPage} page
 * @param {Arrival} arrival
 * @returns {Promise<View>}
 */
export async function mount(page, { signal }) {
  const { first, trouble } = await firstPack(page);
  let left = false;
  const pack = openPack(first, {
    signal,
    changed: show,
    saved: (id) => left || history.replaceState(null, "", address(`${page.route}?id=${id}`)),
  });
  const source = createSource(pack);
  /** @type {ReturnType<typeof import("../packs/workbench.js").createWorkbench> | undefined} */
  let workbench;

  const [status, tools] = [h("div"), h("div", { class: "tools" })];
  const about = h("div", { class: "card stack pack-about" }, status);
  const sides = Object.entries({ tables: _("Tables"), text: _("Text") }).map(([value, label]) => {
    const input = h("input", { type: "radio", name: "side", value, onchange: () => turnTo(value) });
    return { input, chip: h("label", { class: "chip" }, input, label) };
  });
  const chips = sides.map(({ chip }) => chip);
  const switcher = h(
    "div",
    { class: "chips even", role: "radiogroup", "aria-label": _("Edit as"), "--columns": 2 },
    chips,
  );
  const body = h(
    "div",
    { class: "pack-editor" },
    h("div", { class: "stack pack-side" }, switcher, source.element, source.slips),
    about,
  );
  const element = h(
    "div",
    {},
    h("div", { class: "page-head" }, h("h1", {}, page.title), tools),
    h("div", { class: "notices" }, trouble),
    pack.trouble,
    body,
  );

  /** @param {string} side */
  function turnTo(side) {
    remember("pack side", side, "sessionStorage");
    body.dataset.side = side;
    for (const { input } of sides) input.checked = input.value === side;
  }

  function show() {
    const { waiting, fault } = pack.state;
    element.dataset.state = waiting || !workbench ? "waiting" : fault ? "invalid" : "current";
    source.show();
    workbench?.show();
    fill(status, statusBar(pack, page));
    /** @type {(way: 1 | -1, name: string, label: string) => HTMLElement} */
    const step = (way, name, label) =>
      iconButton(name, label, () => pack.step(way), {
        disabled: !pack.canStep(way),
        "data-focus": name,
        "data-once": true,
        "data-repeats": true,
      });
    fill(tools, step(-1, "undo", _("Undo")), step(1, "redo", _("Redo")));
  }

  source.element.addEventListener("wanted", () => turnTo("text"));
  turnTo(recall("pack side", "sessionStorage") === "text" ? "text" : "tables");
  pack.start();
  lazily(import("../packs/workbench.js")).then((module) => {
    workbench = module?.createWorkbench(pack, page, signal);
    if (!workbench) return;
    fill(about, status, workbench.about);
    body.append(...workbench.cards);
    show();
  });
  return {
    element,
    keepsState: true,
    restore: () => visit(location.href, "address"),
    async leave() {
      left = true;
      if (pack.state.id) await pack.settled(); // the next page must find the last change in force
    },
  };
}

/**
 * The pack in the address, else a link's, else the user's own, else the one last edited, else a new one.
 * @param {PackPage} page
 */
async function firstPack(page) {
  const [query, game] = [new URLSearchParams(location.search), page.game.key];
  const own = ownPack(game);
  const guest = page.guest && page.guest !== own?.text ? page.guest : undefined;
  const id =
    query.get("id") ?? (guest || query.has("new") ? undefined : (own?.id ?? recall(`edited:${game}`)));
  const { saved: found, fault, record } = id ? await load(id) : {};
  const saved = found?.kind === "pack" ? found : undefined;
  const text =
    saved?.body.text ??
    guest ??
    (query.has("new") ? page.template : (own?.text ?? page.pack ?? page.template));
  // A change puts the pack in force, unless it is someone else's, or the user has switched it off.
  const wanted = !guest && (!saved || own?.id === saved.id);
  return {
    first: { game, title: page.title, text, saved, wanted },
    trouble: fault && query.has("id") && refusal(fault, record),
  };
}

/**
 * @param {ReturnType<typeof openPack>} pack
 * @param {PackPage} page
 */
function statusBar(pack, page) {
  const { game, name, on, checked, goodText, fault } = pack.state;
  if (!checked && !fault) return h("p", { class: "help", role: "status" }, _("Checking the pack…"));
  if (goodText === undefined) return h("p", { class: "help" }, _("These rules can't be used yet."));
  const isBuilt = goodText === page.built && !ownPack(game);
  const words = checked?.is_idle
    ? _("“{name}” changes nothing yet.", { name })
    : on
      ? link(`${game}/reference/`, {}, _("“{name}” is on.", { name }))
      : isBuilt
        ? _("“{name}” comes with this site.", { name })
        : _("“{name}” is off.", { name });
  const toggle = button(on ? _("Switch off") : _("Switch on"), () => pack.use(!on), {
    kind: on ? "quiet" : "primary",
    "data-focus": "use",
    "data-once": true,
  });
  return h(
    "div",
    { class: "house-bar", role: "status", "data-pack": on && name },
    icon(on && !checked?.is_idle ? "check" : "pen"),
    h("p", {}, words),
    !isBuilt && (on || !checked?.is_idle) && toggle,
  );
}
