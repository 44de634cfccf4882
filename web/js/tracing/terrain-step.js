/** The second step of tracing: the user names a hex's terrain, and the hexes that look like it follow. */

import { brushChip } from "../map/palette.js";
import { h } from "../shared/dom.js";
import { _, ngettext } from "../shared/i18n.js";
import { OFF_MAP } from "./sheet.js";

/** @type {Look} */
const DOUBTFUL = { icon: null, place: null, known: false };

/** @type {import("./tracer.js").StepMaker} */
export function terrainStep({ work, viewer, say, brushes }) {
  const tools = [
    { key: OFF_MAP, label: _("Not the map"), icon: "close" },
    ...brushes.map(({ words, label, icon }) => ({ key: words, label, icon, ground: icon ?? "" })),
  ];
  /** @type {Map<string, Look>} */
  const looks = new Map(tools.map(({ key, icon }) => [key, { icon, place: null, known: true }]));
  let chosen = tools.find(({ icon }) => icon === "forest") ?? tools[1];
  let doubts = 0;
  const counts = tools.map(() => h("span", { class: "count" }));
  const chips = tools.map((tool, at) => {
    const chip = brushChip("example", tool, tool === chosen, () => {
      chosen = tool;
      instruct();
    });
    chip.append(counts[at] ?? "");
    return chip;
  });

  function instruct() {
    const next =
      chosen?.key === OFF_MAP
        ? _("Tap a hex of the margin or the legend. Those like it are left out.")
        : _("{terrain}: tap a hex of it, and those that look like it follow.", {
            terrain: chosen?.label ?? "",
          });
    const state =
      doubts > 0
        ? ngettext(
            "{n} hex with a red dot is unlike any example so far.",
            "{n} hexes with a red dot are unlike any example so far.",
            doubts,
          )
        : _("Every hex has a terrain. If one is wrong, tap it with the right one.");
    const first = _("Give one example of each terrain, and mark any margin as “Not the map”.");
    say(next, work.draft.examples.length > 0 ? state : first);
  }

  return {
    title: _("Terrain"),
    element: h("div", { class: "palette", role: "radiogroup", "aria-label": _("Terrain") }, chips),

    tap(hex, at) {
      const { examples } = work.draft;
      const before = examples.find((one) => String(work.hexOf(one.at)) === String(hex));
      if (chosen && before?.key !== chosen.key)
        work.mark({ examples: [...examples.filter((one) => one !== before), { at, key: chosen.key }] });
    },

    async show() {
      const { draft, sheet } = work;
      const slow = setTimeout(say, 200, _("Looking at the hexes…"));
      const matches = await work.matches().finally(() => clearTimeout(slow));
      if (draft !== work.draft) return false;
      const sure = matches.filter((match) => match.sure);
      doubts = matches.length - sure.length;
      for (const [at, tool] of tools.entries())
        counts[at]?.replaceChildren(String(sure.filter(({ key }) => key === tool.key).length || ""));
      viewer.setOverlay(matches.length > 0 ? "terrain" : "faint");
      viewer.setPicture(
        sheet.drawn((place) => (matches[place]?.sure && looks.get(matches[place].key)) || DOUBTFUL),
      );
      viewer.setMarks({ ringed: draft.examples.map(({ at }) => work.hexOf(at)) });
      instruct();
      return matches.some(({ key }) => key !== OFF_MAP);
    },
  };
}
