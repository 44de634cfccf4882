/** What is saved: open, export, delete, restore and import. */

import { fill, h } from "../dom.js";
import { _, lang, ngettext } from "../i18n.js";
import { icon } from "../icons.js";
import { ownPack, setOwnPack } from "../packs/choice.js";
import { checkLog } from "../play/session.js";
import { dismiss, toast } from "../toasts.js";
import { button, fold, iconButton, link, notice } from "../widgets.js";
import { move } from "./database.js";
import { exportFile, faultOf, fresh, importFile, LONGEST_NAME, routeOf } from "./format.js";
import { createKeeper, loadAll, onNews, storageTrouble, unsaved } from "./keeper.js";

/**
 * @param {Game[]} games
 * @param {(record: any) => boolean} [wanted]
 */
export async function createList(games, wanted = () => true) {
  const kinds = {
    plan: { label: _("Plan"), icon: "flag" },
    expedition: { label: _("Expedition"), icon: "tent" },
    hexcrawl: { label: _("Expedition on a map"), icon: "tent" },
    map: { label: _("Map"), icon: "map" },
    pack: { label: _("House rules"), icon: "pen" },
    table: { label: _("Game"), icon: "d12" },
    party: { label: _("Party"), icon: "people" },
  };
  const messages = h("div", { class: "notices" });
  const body = h("div", { class: "stack" });
  const picker = h("input", {
    type: "file",
    accept: ".json,application/json",
    hidden: true,
    onchange: bringIn,
  });

  async function refresh() {
    const { records, deleted: trash, trouble } = await loadAll();
    const [all, deleted] = [records.filter(wanted), trash.filter(wanted)];
    fill(
      body,
      trouble && notice(trouble, null, "bad"),
      all.length > 0
        ? h("ul", { class: "saves" }, all.map(row))
        : h("p", { class: "lead" }, _("Nothing is saved here yet.")),
      h(
        "div",
        { class: "actions" },
        button(_("Import a file"), () => picker.click(), { icon: "folder", "data-focus": "import" }),
        all.length > 1 && button(_("Export all"), () => exportFile(all), { icon: "download" }),
      ),
      deleted.length > 0 && fold(_("Deleted"), {}, h("ul", { class: "saves" }, deleted.map(deletedRow))),
    );
    onNews(refresh);
  }

  /** @param {any} record */
  const nameOf = (record) =>
    (typeof record.name === "string" && record.name.slice(0, LONGEST_NAME * 2)) || _("Untitled");

  /** @param {Saved} record */
  function row(record) {
    const [name, fault] = [nameOf(record), faultOf(record)];
    const kind = fault ? undefined : kinds[record.kind];
    const game = games.find(({ key }) => key === record.game);
    const when = new Date(record.updated).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
    const about = [kind?.label, game?.name, unsaved.has(record.id) ? _("Not saved") : when];
    const words = h(
      "span",
      { class: "words" },
      h("strong", {}, name),
      h("span", { class: fault && "problem" }, fault ?? about.join(" · ")),
    );
    const badge = h("span", { class: "badge" }, icon(fault ? "warning" : kind?.icon));
    return h(
      "li",
      { "data-game": game?.key },
      fault ? h("div", {}, badge, words) : link(routeOf(record), {}, badge, words),
      iconButton("download", _("Export: {name}", { name }), () => exportFile([record])),
      iconButton("trash", _("Delete: {name}", { name }), () => remove(record), {
        "data-focus": `delete-${record.id}`,
      }),
    );
  }

  /** @param {Saved} record */
  function deletedRow(record) {
    const name = nameOf(record);
    const erase = button(
      _("Erase"),
      () => {
        const sure = button(_("Erase for good"), () => shift(record, "trash"), { kind: "quiet danger" });
        erase.replaceWith(sure);
        sure.focus();
      },
      { kind: "quiet", "aria-label": _("Erase: {name}", { name }) },
    );
    const restore = button(_("Restore"), () => shift(record, "trash", "documents"), {
      "aria-label": _("Restore: {name}", { name }),
      "data-focus": "restore",
    });
    return h("li", {}, h("div", {}, h("span", { class: "words" }, name)), restore, erase);
  }

  /** @type {(record: Saved, ...shelves: [import("./database.js").Shelf, import("./database.js").Shelf?]) => Promise<void>} */
  async function shift(record, from, to) {
    await move(record.id, from, to).catch((error) =>
      fill(messages, notice(storageTrouble(error), null, "bad")),
    );
    await refresh();
  }

  /** @param {Saved} record */
  async function remove(record) {
    const own = ownPack(record.game)?.id === record.id && ownPack(record.game);
    if (own) setOwnPack(record.game, null);
    const inMemory = unsaved.delete(record.id);
    await shift(record, "documents", "trash");
    const undo = button(_("Undo"), () => {
      dismiss("deleted");
      if (own) setOwnPack(record.game, own);
      if (inMemory) unsaved.set(record.id, record);
      shift(record, "trash", "documents");
    });
    toast(
      "deleted",
      [h("span", {}, _("Deleted: {name}", { name: nameOf(record) })), undo],
      inMemory ? undefined : 8,
    );
  }

  async function bringIn() {
    const [file] = picker.files ?? [];
    if (!file) return;
    const notes = [];
    let count = 0;
    try {
      for (const record of await importFile(file)) {
        const fault = faultOf(record) ?? ("log" in record.body && (await checkLog(record)));
        if (fault) {
          notes.push(notice(`${nameOf(record)}: ${fault}`, null, "bad"));
          continue;
        }
        const keeper = createKeeper(fresh({ ...record, name: nameOf(record) }));
        await keeper.save({});
        notes.push(...keeper.trouble.children);
        count += 1;
      }
    } catch (error) {
      notes.push(notice(/** @type {Error} */ (error).message, null, "bad"));
    }
    picker.value = "";
    fill(messages, notes);
    if (count)
      toast("imported", [icon("check"), ngettext("Imported {n} save", "Imported {n} saves", count)], 4);
    await refresh();
  }

  await refresh();
  return h("div", {}, messages, body, picker);
}
