/** The referee's tabs under the map. Each has its own tools, and its own meaning for a tap on the map. */

import { hexName } from "../map/geometry.js";
import { fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { fogTool } from "./fog-tool.js";
import { keyTool } from "./key-tool.js";
import { paintTool } from "./paint-tool.js";
import { playersTool } from "./players-tool.js";

/**
 * @param {Play} play
 * @param {CampaignMap} map
 * @param {ReturnType<typeof import("./layout.js").createLayout>} layout
 * @param {{game: string, backdrop?: Backdrop}} save
 */
export function createToolbar(play, { viewer }, layout, save) {
  const travel = travelTool(play, layout.toCards());
  const tools = [
    travel,
    keyTool(play, viewer),
    fogTool(play, viewer),
    paintTool(play, viewer, save.game),
    playersTool(play, save),
  ];
  const panel = h("div", { class: "toolbar-panel" }, travel.element);
  let chosen = travel;

  /** @param {MapTool} tool */
  function choose(tool) {
    chosen = tool;
    viewer.setBrush(undefined);
    viewer.setOverlay(undefined);
    layout.unfold(tool === travel);
    fill(panel, tool.element);
    tool.use?.();
  }

  const tabs = tools.map((tool) =>
    h(
      "label",
      { class: "chip" },
      h("input", { type: "radio", name: "tool", checked: tool === chosen, onchange: () => choose(tool) }),
      icon(tool.icon),
      tool.label,
    ),
  );
  const label = _("What a tap on the map does");
  return {
    element: h(
      "div",
      { class: "toolbar-body" },
      panel,
      h("div", { class: "toolbar-tabs", role: "radiogroup", "aria-label": label }, tabs),
    ),
    tap: (/** @type {Point} */ hex) => chosen.tap?.(hex),
    /** @type {(view: PlayView, campaign: CampaignView) => void} */
    show(view, campaign) {
      for (const tool of tools) tool.show?.(view, campaign);
    },
  };
}

/** @type {(play: Play, toCards: HTMLElement) => MapTool} */
function travelTool({ send, actionButton }, toCards) {
  const element = h("div", { class: "toolbar-travel" });
  return {
    label: _("Journey"),
    icon: "boot",
    element,
    tap: (hex) => send({ type: "go", hex: hexName(hex) }),
    show({ controls }) {
      const hint = h("p", { class: "help" }, _("Tap a neighbour to go there, or a far hex for a goal."));
      fill(
        element,
        h("div", { class: "toolbar-row" }, controls?.onward ? actionButton(controls.onward) : hint, toCards),
        h("div", { class: "toolbar-row" }, controls?.at_hand?.map(actionButton)),
      );
    },
  };
}
