/** The tools that paint a map. */

import { fill, h } from "../shared/dom.js";
import { guard } from "../shared/guard.js";
import { _ } from "../shared/i18n.js";
import { askForm } from "../shared/sheet-form.js";
import { toast } from "../shared/toasts.js";
import { iconButton } from "../shared/widgets.js";
import { hexName, lookAt } from "./geometry.js";
import { brushChip, scrollToChosen } from "./palette.js";
import { groundColour } from "./pens.js";

/**
 * @param {(change: {edit: Values}) => Promise<{errors?: Problem[]}>} change
 * @param {(brush: import("./viewer.js").Brush | undefined) => void} take
 * @param {ReturnType<typeof import("./open-map.js").createOpenMap>} [openMap] A map in play has none: it keeps its hexes,
 *   its key names them, and its log has the undo.
 */
export function createBrushes(change, take, openMap) {
  /** The first row always fits a phone. The others scroll sideways there. */
  const rows = {
    lines: h("div", { class: "palette fitted" }),
    grounds: h("div", { class: "palette" }),
    places: h("div", { class: "palette single" }),
  };
  const meaning = h("p", { class: "help" });
  const [undo, redo] = [
    iconButton("undo", _("Undo"), () => openMap?.step("undo")),
    iconButton("redo", _("Redo"), () => openMap?.step("redo")),
  ];
  let chosen = "";
  /** @type {(() => void) | undefined} */
  let useChosen;
  /** @type {MapReply} */
  let map;

  /** @type {(edit: Values, colour: string, line?: boolean) => import("./viewer.js").Brush} */
  const brush = (edit, colour, line = false) => ({
    colour,
    line,
    async apply(hexes) {
      const editing = change({ edit: { ...edit, hexes: hexes.map(hexName).join(" ") } });
      // The second half of a double tap would take a place off again.
      const { errors } = await (edit.tool === "place" ? guard(editing) : editing);
      if (errors) toast("refused", [errors[0]?.message], 6);
    },
  });

  /** @param {MapReply} reply */
  function show(reply) {
    map = reply;
    const { brushes, lines, places } = reply.about;
    const tools = [
      ...brushes.map(({ words, label, icon, terrain }) => ({
        row: rows.grounds,
        key: `ground ${words}`,
        label,
        icon,
        ground: icon ?? "",
        help: _("{ground}: in this game, {terrain}.", { ground: label, terrain }),
        brush: brush({ tool: "ground", words }, groundColour(icon)),
      })),
      ...lines.map(({ key, label, icon }) => ({
        row: rows.lines,
        key: `line ${key}`,
        label,
        icon,
        help: _("Drag from hex to hex."),
        brush: brush({ tool: "line", line: key }, "#6b4a26", true),
      })),
      {
        row: rows.lines,
        key: "label",
        label: _("Label"),
        icon: "pen",
        help: _("Tap a hex to name it, or to put a place on it."),
      },
      ...places.map(({ key, label, icon }) => ({
        row: rows.places,
        key: `place ${key}`,
        label,
        icon,
        help: _("Tap a hex to put this on it, and again to take it off."),
        brush: brush({ tool: "place", place: key }, "#ffffff88"),
      })),
      {
        row: rows.places,
        key: "no_line",
        label: _("Rub out lines"),
        icon: "eraser",
        help: _("Drag along a line, or tap a hex."),
        brush: brush({ tool: "no_line" }, "#ffffff88"),
      },
      {
        row: rows.places,
        key: "no_hex",
        label: _("Remove hexes"),
        icon: "close",
        help: _("Painting beyond the edge adds hexes."),
        brush: brush({ tool: "no_hex" }, "#ffffffcc"),
      },
    ].filter(({ key }) => openMap || !["label", "no_hex"].includes(key));
    chosen ||= tools[Math.min(8, brushes.length - 1)]?.key ?? "";
    /** @param {(typeof tools)[number]} tool */
    const chip = (tool) => {
      const use = () => {
        [chosen, useChosen] = [tool.key, use];
        fill(meaning, tool.help);
        take("brush" in tool ? tool.brush : undefined);
      };
      if (tool.key === chosen) useChosen = use;
      return brushChip("brush", tool, tool.key === chosen, use);
    };
    for (const row of Object.values(rows)) {
      const scrolled = row.scrollLeft;
      fill(row, tools.filter((tool) => tool.row === row).map(chip));
      row.scrollLeft = scrolled;
    }
    [undo.disabled, redo.disabled] = [!openMap?.can("undo"), !openMap?.can("redo")];
  }

  /** @param {Point} hex */
  function label(hex) {
    const { picture, about } = map;
    const options = [{ key: "", label: _("No place"), icon: "minus" }, ...about.places];
    /** @type {Field[]} */
    const fields = [
      { name: "label", kind: "text", label: _("Label"), default: "", longest: 200 },
      { name: "place", kind: "choice", label: _("Place"), default: "", options },
    ];
    const values = {
      label: picture.labels.find(([x, y]) => x === hex[0] && y === hex[1])?.[2] ?? "",
      place: about.places.find(({ icon }) => icon === lookAt(picture, hex)?.place)?.key ?? "",
    };
    askForm({ title: hexName(hex), fields, values }, (given) =>
      change({ edit: { tool: "label", hexes: hexName(hex), ...given } }),
    );
  }

  return {
    element: h(
      "div",
      { class: "brushes" },
      h("div", { role: "radiogroup", "aria-label": _("Brush") }, Object.values(rows)),
      h("div", { class: "table-head" }, meaning, openMap && h("div", { class: "tools" }, undo, redo)),
    ),
    show,
    label,
    /** @param {boolean} painting */
    use(painting) {
      if (!painting) return take(undefined);
      useChosen?.();
      for (const row of Object.values(rows)) scrollToChosen(row);
    },
  };
}
