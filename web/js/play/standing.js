/** The card that says where things stand: the route, the counters, the timers, and the tools that set them. */

import { figure } from "../calculator/answer.js";
import { fill, h } from "../shared/dom.js";
import { routeStrip } from "../shared/figures.js";
import { _ } from "../shared/i18n.js";
import { iconButton } from "../shared/widgets.js";
import { onChange } from "./on-change.js";

/**
 * @param {(action: PlayAction) => HTMLElement} actionButton
 * @param {(number: number) => void} endTimer
 */
export function createStanding(actionButton, endTimer) {
  const route = h("div");
  const tiles = h("div", { class: "tiles" });
  const timers = h("ul", { class: "rolled timers" });
  const tools = h("div", { class: "chips even keeping" });
  const drawRoute = onChange((/** @type {PlayView["strip"]} */ strip) =>
    fill(route, strip && routeStrip(strip)),
  );
  const drawTools = onChange((/** @type {PlayAction[]} */ actions) => fill(tools, actions.map(actionButton)));

  /** @param {PlayView["strip"]} strip From day to day only its pins move. */
  function showRoute(strip) {
    const pins = strip?.pins ?? [];
    drawRoute(strip && { ...strip, pins: pins.map((pin) => ({ ...pin, at: 0 })) });
    const flags = /** @type {NodeListOf<HTMLElement>} */ (route.querySelectorAll(".route-picture .pin"));
    for (const [index, pin] of pins.entries()) flags[index]?.style.setProperty("--at", String(pin.at));
  }

  /** @type {(timer: PlayView["timers"][number], stoppable: boolean) => HTMLElement} */
  function timer({ number, name, text }, stoppable) {
    const stop = stoppable && iconButton("close", _("End: {name}", { name }), () => endTimer(number));
    return h("li", {}, h("strong", {}, name), h("span", { class: "die-name" }, text), stop);
  }

  return {
    element: h("div", { class: "card stack steady" }, route, tiles, timers, tools),
    /** @param {PlayView} view */
    show(view) {
      showRoute(view.strip);
      fill(
        tiles,
        view.tiles.map((tile) =>
          h("div", { class: "tile" }, h("span", { class: "label" }, tile.label), figure(tile)),
        ),
      );
      fill(
        timers,
        view.timers.map((one) => timer(one, Boolean(view.controls))),
      );
      drawTools(view.controls?.tools ?? []);
      for (const part of [route, timers, tools]) part.hidden = !part.firstChild;
    },
  };
}
