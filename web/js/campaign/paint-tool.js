/** The tab that repaints the map in play. */

import { createBrushes } from "../map/brushes.js";
import { askPython } from "../python/client.js";
import { h } from "../shared/dom.js";
import { _, lang } from "../shared/i18n.js";

/** @type {(play: Play, viewer: CampaignMap["viewer"], game: string) => MapTool} */
export function paintTool({ session, show }, viewer, game) {
  /** @param {{edit: Values}} change */
  async function paint(change) {
    const reply = await session.act({ type: "paint", ...change });
    if (!reply.errors) show(reply);
    return reply;
  }
  const brushes = createBrushes(paint, viewer.setBrush);
  const help = h(
    "p",
    { class: "help" },
    _("Past days stay as they were. Two fingers, or Shift, move the map."),
  );
  /** @type {Promise<void> | undefined} The brushes are the game's, whatever the map. */
  let loading;

  return {
    label: _("Paint"),
    icon: "brush",
    element: h("div", {}, help, brushes.element),
    async use() {
      loading ??= askPython("map", game, { game, lang, pack: session.pack() }).then((reply) => {
        if (!reply.errors) brushes.show(reply);
      });
      await loading;
      if (!help.isConnected) return;
      viewer.setOverlay("terrain");
      brushes.use(true);
    },
  };
}
