/** Getting a map in and out: open a file, start a blank one, export, and pick a saved one. */

import { createList } from "../saves/list.js";
import { exportFile } from "../saves/store.js";
import { h } from "../shared/dom.js";
import { download } from "../shared/files.js";
import { _ } from "../shared/i18n.js";
import { openSheet } from "../shared/sheet.js";
import { askForm } from "../shared/sheet-form.js";
import { button, link } from "../shared/widgets.js";
import { askChoices, askPaste, forgetPaste } from "./importing.js";
import { openPictured } from "./pictured-files.js";

/**
 * @param {CalculatorPage} page
 * @param {ReturnType<typeof import("./open-map.js").createOpenMap>} openMap
 * @param {{begun: (reply: OrRefusal<MapReply>, blank: boolean) => void, busy: (reading?: boolean) => void, snapshot: () => Promise<Blob | null>, ofExport: () => string[]}} hooks
 */
export function createFiles(page, openMap, { begun, busy, snapshot, ofExport }) {
  const picker = h("input", { type: "file", hidden: true, onchange: picked });
  // Asked for a picture, a phone offers its photos and its camera, and converts its own formats.
  const picturePicker = h("input", {
    type: "file",
    accept: "image/png,image/jpeg,image/webp",
    hidden: true,
    onchange: picked,
  });
  const name = () => openMap.keeper?.saved.name ?? _("Map");

  /** @param {{target: HTMLInputElement}} event */
  async function picked({ target }) {
    const [file] = target.files ?? [];
    if (!file) return;
    await open(file);
    target.value = "";
  }

  /** @param {File} file It is opened at once, unless it leaves choices to the user. */
  async function open(file) {
    const title = file.name.replace(/\.\w+$/, "").slice(0, 80);
    busy();
    /** @param {import("./open-map.js").Source} from */
    const begin = async (from) => {
      const reply = await openMap.begin(title, from);
      if (!reply.errors) begun(reply, false);
      return reply;
    };
    const pictured = await openPictured(file, page, begin);
    if (pictured) return pictured.errors ? begun({ errors: pictured.errors }, false) : busy(false);
    const first = await openMap.begin(title, { file });
    if (!first.errors) forgetPaste();
    if (!first.choices) return begun(first, false);
    busy(false);
    askChoices(first.choices, (read_as) => begin({ file, read_as }));
  }

  function blank() {
    askForm({ title: _("New map"), fields: page.map?.about.sheet ?? [], values: {} }, async (sheet) => {
      const reply = await openMap.begin(_("My map"), { sheet });
      if (!reply.errors) begun(reply, true);
      return reply;
    });
  }

  async function choose() {
    const example = link(`${page.route}?new=1`, { class: "button" }, _("The example map"));
    const list = await createList([page.game], ({ kind, game }) => kind === "map" && game === page.game.key);
    const close = openSheet(_("Your maps"), list, example);
    list.parentElement?.addEventListener(
      "click",
      ({ target }) => target instanceof Element && target.closest("a") && close(),
    );
  }

  function save() {
    const { keeper } = openMap;
    const picture = async () => download(name(), "png", (await snapshot()) ?? "");
    openSheet(
      _("Export the map"),
      button(_("As a picture"), picture, { icon: "map" }),
      button(_("As Text Mapper text"), async () => download(name(), "txt", await openMap.text()), {
        icon: "pen",
      }),
      ...ofExport().map((text) => h("p", { class: "help" }, text)),
      openMap.backdrop &&
        h("p", { class: "help" }, _("The text leaves out the map's picture. A save has it.")),
      keeper &&
        button(_("As a Farstride save, with its matched words"), () => exportFile([keeper.saved]), {
          icon: "download",
        }),
    );
  }

  return h(
    "div",
    { class: "chips even keeping" },
    button(_("Open a file"), () => picker.click(), {
      icon: "open",
      title: "Text Mapper, Worldographer, Azgaar, CSV, Markdown",
    }),
    button(_("Trace a picture"), () => picturePicker.click(), { icon: "hex", title: "PNG, JPEG, WebP" }),
    button(_("Paste a map"), () => askPaste(open), { icon: "copy" }),
    button(_("New map"), blank, { icon: "plus" }),
    button(_("Your maps"), choose, { icon: "folder" }),
    button(_("Export"), save, { icon: "download" }),
    picker,
    picturePicker,
  );
}
