/** Says which house rules a saved log is under, and when they aren't the ones that the user has on. */

import { packLabel } from "../packs/banner.js";
import { usualPack } from "../packs/choice.js";
import { fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";

/**
 * @param {GamePage} page
 * @param {(usual: string) => import("../shared/dom.js").Child} wayOn The control that leads to play under the user's own pack.
 */
export function createHouseBar(page, wayOn) {
  const element = h("div", { class: "play-house" });
  let usual = page.usual ?? "";
  /** @type {{house?: string | null, pack: string}} */
  let log = { pack: usual };
  let drawn = "";

  function draw() {
    const { house, pack } = log;
    const differs = pack.trim() !== usual.trim();
    const state = JSON.stringify([house, differs, usual]);
    if (state === drawn) return;
    drawn = state;
    const why = usual
      ? _("Your current house rules don't apply here, because play began under other rules.")
      : _("You don't have these house rules on, but they still apply here.");
    const words = h(
      "p",
      {},
      house ? packLabel(page.game.key, house) : _("By the book"),
      differs && h("span", { class: "help" }, why),
    );
    fill(
      element,
      (house || differs) &&
        h("div", { class: "house-bar", "data-pack": house }, icon("pen"), words, differs && wayOn(usual)),
    );
  }

  /** The house rules may be edited in another tab while play goes on in this one. */
  function followTabs() {
    if (drawn && !element.isConnected) return removeEventListener("storage", followTabs);
    usual = usualPack(page.game.key, page.built);
    if (drawn) draw();
  }
  addEventListener("storage", followTabs);

  return {
    element,
    /** @type {(house: string | null | undefined, pack?: string) => void} */
    show(house, pack = "") {
      log = { house, pack };
      draw();
    },
  };
}
