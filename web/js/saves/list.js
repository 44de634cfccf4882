/** What is saved: open, export, delete, restore and import. */

import { ownPack, setOwnPack } from "../packs/choice.js";
import { fill, h } from "../shared/dom.js";
import { guardButtons } from "../shared/guard.js";
import { _, ngettext } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { isAppleApp } from "../shared/platform.js";
import { dismiss, toast } from "../shared/toasts.js";
import { button, disclosure, iconButton, link, notice } from "../shared/widgets.js";
import { loadAll } from "./all.js";
import { exportSaves } from "./export.js";
import { faultOf, routeOf } from "./format.js";
import { importSaves } from "./import.js";
import { dateOf, nameOf } from "./labels.js";
import { dropUnusedPicture } from "./pictures.js";
import { news, storageTrouble, unsaved } from "./store.js";
import { move } from "./trash.js";

/**
 * @param {Game[]} games
 * @param {(record: any) => boolean} [wanted]
 * @param {{changed?: (records: any[]) => void, exportAll?: () => unknown}} [hooks] The list was drawn again; what
 *   "Export all" does in place of a plain export.
 */
export async function createList(games, wanted = () => true, hooks = {}) {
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
    accept: ".json,.txt,application/json", // a share sheet may have taken the file only as text
    multiple: true,
    hidden: true,
    onchange: bringIn,
  });

  const element = h("div", {}, messages, body, picker);
  let turn = 0;

  async function refresh() {
    turn += 1;
    const mine = turn;
    const { records, deleted: trash, trouble } = await loadAll();
    if (mine !== turn) return;
    const open = body.querySelector("details")?.open;
    const [all, deleted] = [records.filter(wanted), trash.filter(wanted)];
    fill(
      body,
      trouble && notice(trouble, null, "bad"),
      all.length > 0
        ? h("ul", { class: "saves" }, all.map(row))
        : h("p", { class: "lead" }, _("Nothing is saved here yet.")),
      isAppleApp &&
        !trouble &&
        records.length === 0 &&
        notice(
          _(
            "Saves made in the browser don't come here by themselves. Open Saves there and choose “Back up everything”, then import that file here.",
          ),
        ),
      h(
        "div",
        { class: "actions" },
        button(_("Import a file"), () => picker.click(), { icon: "folder", "data-focus": "import" }),
        all.length > 1 &&
          button(_("Export all"), hooks.exportAll ?? (() => exportSaves(all)), { icon: "download" }),
      ),
      deleted.length > 0 &&
        disclosure(_("Deleted"), { open }, h("ul", { class: "saves" }, deleted.map(deletedRow))),
    );
    hooks.changed?.(records);
  }

  /** @param {Saved} record */
  function row(record) {
    const [name, fault] = [nameOf(record), faultOf(record)];
    const kind = fault ? undefined : kinds[record.kind];
    const game = games.find(({ key }) => key === record.game);
    const about = [kind?.label, game?.name, unsaved.has(record.id) ? _("Not saved") : dateOf(record.updated)];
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
      iconButton("download", _("Export: {name}", { name }), () => exportSaves([record])),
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
    if (!to) await dropUnusedPicture(record, await loadAll());
    news.postMessage(record.id);
    await refresh();
  }

  /** Rows that are on their way out. Deleting one again would replace its undo with one that restores less. */
  const removed = new WeakSet();

  /** @param {Saved} record */
  async function remove(record) {
    if (removed.has(record)) return;
    removed.add(record);
    const own = ownPack(record.game)?.id === record.id && ownPack(record.game);
    if (own) setOwnPack(record.game, null);
    const inMemory = unsaved.delete(record.id);
    await shift(record, "documents", "trash");
    removed.delete(record);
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
    const files = [...(picker.files ?? [])];
    if (files.length === 0) return;
    picker.value = "";
    fill(messages);
    toast("imported", [_("Opening…")]);
    const { added, known, problems } = await importSaves(files);
    fill(
      messages,
      problems.map((problem) => notice(problem, null, "bad")),
      known > 0 && notice(ngettext("{n} save was here already.", "{n} saves were here already.", known)),
    );
    if (added)
      toast("imported", [icon("check"), ngettext("Imported {n} save", "Imported {n} saves", added)], 4);
    else dismiss("imported");
    await refresh();
    messages.scrollIntoView({ block: "nearest" });
  }

  const follow = () => (element.isConnected ? refresh() : news.removeEventListener("message", follow));
  guardButtons(body);
  await refresh();
  news.addEventListener("message", follow);
  return element;
}
