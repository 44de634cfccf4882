/** The tab that reveals and hides hexes. */

import { VEIL } from "../map/fog.js";
import { hexName } from "../map/geometry.js";
import { brushChip } from "../map/palette.js";
import { fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { button } from "../shared/widgets.js";

/** @type {(play: Play, viewer: CampaignMap["viewer"]) => MapTool} */
export function fogTool({ session, show, send }, viewer) {
  const brushes = [
    { key: "terrain", label: _("Reveal"), icon: "eye", colour: "#ffffff66" },
    { key: "nothing", label: _("Hide"), icon: "blind", colour: VEIL },
  ];
  let [chosen] = brushes;
  let foggy = false;
  const help = h("p", { class: "help" });
  const chips = brushes.map((brush) =>
    brushChip("fog_brush", brush, brush === chosen, () => {
      chosen = brush;
      use();
    }),
  );
  const settings = button(_("Settings"), () => send({ type: "fog" }), { icon: "pen" });
  const element = h("div", {}, help, h("div", { class: "toolbar-row" }, chips, settings));

  /** @param {Point[]} stroke */
  const apply = (stroke) =>
    session
      .act({ type: "reveal", how: chosen?.key, hexes: stroke.map(hexName).join(" "), stroke: true })
      .then(show);

  function use() {
    viewer.setBrush(foggy && chosen ? { colour: chosen.colour, line: false, apply } : undefined);
  }

  return {
    label: _("Fog"),
    icon: "blind",
    element,
    use,
    show(_view, { fog }) {
      foggy = fog !== "";
      fill(help, foggy ? _("Drag over hexes. Two fingers, or Shift, move the map.") : _("The fog is off."));
      for (const chip of chips) chip.hidden = !foggy;
      if (element.isConnected) use();
    },
  };
}
