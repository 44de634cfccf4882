/** The tab that writes the key, searches it, and hands it out. */

import { hexName } from "../map/geometry.js";
import { csv } from "../shared/csv.js";
import { fill, h } from "../shared/dom.js";
import { download } from "../shared/files.js";
import { _ } from "../shared/i18n.js";
import { listing } from "../shared/listing.js";
import { openSheet } from "../shared/sheet.js";
import { button } from "../shared/widgets.js";
import { openHex } from "./hex-card.js";
import { openImport } from "./key-import.js";

/** @type {(play: Play, viewer: CampaignMap["viewer"]) => MapTool} */
export function keyTool(play, viewer) {
  const buttons = [
    button(_("Find"), () => openSearch(play, viewer), { icon: "eye" }),
    button(_("Import"), () => openImport(play), { icon: "folder" }),
    button(_("Export"), () => openExport(play), { icon: "download" }),
    button(_("Regions"), () => play.send({ type: "regions" }), { icon: "swords" }),
  ];
  return {
    label: _("Key"),
    icon: "book",
    element: h(
      "div",
      {},
      h("p", { class: "help" }, _("Tap a hex to read or write its entry.")),
      h("div", { class: "toolbar-buttons" }, buttons),
    ),
    tap: (hex) => openHex(play, hexName(hex), true),
  };
}

/** @type {(play: Play, viewer: CampaignMap["viewer"]) => void} */
function openSearch(play, viewer) {
  const label = _("A word, a name or a hex");
  const input = h("input", {
    type: "search",
    class: "text",
    "aria-label": label,
    placeholder: label,
    oninput: find,
  });
  const [count, list] = [h("p", { class: "help", role: "status" }), h("div", { class: "listings" })];
  let busy = false;

  /** @param {KeyListing} one */
  function row({ hex, at, name, glimpse }) {
    const open = () => {
      close();
      viewer.closeUp([at]);
      openHex(play, hex);
    };
    return listing(`${hex} ${name}`, glimpse, open);
  }

  /** Letters that are typed during a search cost just one more. */
  async function find() {
    if (busy) return;
    busy = true;
    const text = input.value;
    const { found } = await play.session.lookUp({ type: "find_in_key", text });
    busy = false;
    if (text !== input.value) return find();
    fill(count, found?.count);
    fill(list, found?.hexes.map(row));
  }

  const close = openSheet(_("Find in the key"), h("div", { class: "stack key-search" }, input, count, list));
  input.focus();
  find();
}

/** @param {Play} play */
function openExport({ session, name }) {
  /** @type {(label: string, as: string, ending: "csv" | "md" | "zip" | "txt") => HTMLElement} */
  const exporter = (label, as, ending) =>
    button(
      label,
      async () => {
        const { rows, text, base64 } = (await session.lookUp({ type: "export_key", as })).file ?? {};
        const bytes = base64 && new Blob([Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0))]);
        download(
          _("{name}: the key", { name: name().slice(0, 40) }),
          ending,
          rows ? csv(rows, []) : (bytes ?? text),
        );
      },
      { icon: "download" },
    );
  openSheet(
    _("Export the key"),
    h("p", { class: "help" }, _("Each of these has every secret, and can be imported again.")),
    exporter(_("A table (CSV)"), "table", "csv"),
    exporter(_("One Markdown text"), "markdown", "md"),
    exporter(_("A note for each hex (zip)"), "notes", "zip"),
    exporter(_("The map with its key (Text Mapper)"), "map", "txt"),
  );
}
