/** Saves one open document at every change, and says at once when it can't. */

import { fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { withRest } from "../shared/lazily.js";
import { root } from "../shared/site.js";
import { button, notice } from "../shared/widgets.js";
import { read, readAll, writeIfUnchanged } from "./database.js";
import { exportFile, faultOf, fresh, LONGEST_NAME } from "./format.js";

/** Documents that storage has not taken. They last as long as the tab. */
/** @type {Map<string, Saved>} */
export const unsaved = new Map();
/** All writes take turns, so that a page which opens a document finds what the last page saved. */
let queue = Promise.resolve();

/** Tells the other tabs the id of each save that changes. */
export const news = new BroadcastChannel(`farstride ${root}`);
/** @type {((id: string) => void) | undefined} */
let listener;
news.onmessage = ({ data }) => listener?.(data);

/** @param {typeof listener} next Hears of each save in another tab. A page has one listener at a time. */
export function onNews(next) {
  listener = next;
}

addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());

/**
 * Every record, the newest first, whether it can be opened or not.
 * @returns {Promise<{records: any[], deleted: any[], trouble?: string}>}
 */
export async function loadAll() {
  await queue;
  /** @type {(stored: any[]) => any[]} */
  const merged = (stored) =>
    [...unsaved.values(), ...stored.filter(({ id }) => !unsaved.has(id))].sort(
      (a, b) => (b.updated || 0) - (a.updated || 0),
    );
  try {
    return { records: merged(await readAll("documents")), deleted: await readAll("trash") };
  } catch (error) {
    return { records: merged([]), deleted: [], trouble: storageTrouble(error) };
  }
}

/** @param {unknown} error */
export function storageTrouble(error) {
  const { name } = /** @type {Error} */ (error);
  if (name === "QuotaExceededError")
    return _("Not saved: this device's storage is full. Export a copy to keep it.");
  if (name === "VersionError")
    return _("Not saved: the saves here belong to a newer Farstride. Update the app, or export a copy.");
  return _(
    "This browser isn't letting Farstride save. Your work lasts until the tab is closed, so export a copy.",
  );
}

/**
 * @param {string} id
 * @returns {Promise<{saved?: Saved, fault?: string, record?: unknown}>}
 */
export async function load(id) {
  await queue;
  try {
    const record = unsaved.get(id) ?? (await read(id));
    if (!record) return { fault: _("There is no such save on this device. It may have been deleted.") };
    const fault = faultOf(record);
    return fault ? { fault, record } : { saved: { ...record, revision: Number(record.revision) || 0 } };
  } catch (error) {
    return { fault: storageTrouble(error) };
  }
}

/**
 * Says why a save can't be opened.
 * @param {string} fault
 * @param {unknown} [record]
 */
export function refusal(fault, record) {
  if (!record) return notice(fault, null, "bad");
  return notice(
    `${fault} ${_("It has been left as it is.")}`,
    button(_("Export a copy"), () => exportFile([record])),
    "bad",
  );
}

/**
 * @param {Saved} first
 * @param {{moved?: () => void, changed?: () => void}} [hooks] It got a new id; another tab changed it.
 */
export function createKeeper(first, hooks = {}) {
  let saved = first;
  let branched = false;
  const trouble = h("div", { class: "notices" });
  const status = h("span", { class: "save-status" }, saved.revision > 0 && _("Saved"));
  const state = h("span", { class: "save-state" }, status);
  const name = h("input", {
    type: "text",
    class: "doc-name",
    maxlength: LONGEST_NAME,
    "aria-label": _("Name of this save"),
    value: saved.name,
  });
  name.addEventListener("input", () => save({ name: name.value.trim() || _("Untitled") }));

  /**
   * @param {Partial<Saved>} changes
   * @param {unknown} [basis] The body that they were made from. Another tab's may have replaced it since.
   */
  function save(changes, basis = saved.body) {
    if (basis !== saved.body) branch();
    saved = { ...saved, ...changes, updated: Date.now() };
    unsaved.set(saved.id, saved);
    fill(status, "…");
    queue = queue.then(write);
    return queue;
  }

  async function write() {
    if (!unsaved.has(saved.id)) return;
    try {
      let written = saved;
      let revision = await writeIfUnchanged(written);
      if (written.id === saved.id && !revision) {
        written = branch();
        revision = await writeIfUnchanged(written);
      }
      news.postMessage(written.id);
      if (written.id !== saved.id) return; // it became a copy meanwhile, whose own write comes next
      if (trouble.querySelector("[role=alert]")) fill(trouble);
      const overtaken = saved !== written;
      saved = { ...saved, revision };
      if (overtaken) unsaved.set(saved.id, saved);
      else {
        unsaved.delete(saved.id);
        fill(status, _("Saved"));
      }
      if (branched) {
        // Only now does the copy exist, for the address to point at.
        fill(
          trouble,
          notice(_("Another tab changed this too. Its version is kept, and yours goes on as a copy.")),
        );
        hooks.moved?.();
      }
      branched = false;
      showRisk(!written.revision);
    } catch (error) {
      fill(state, status);
      fill(status, _("Not saved"));
      fill(
        trouble,
        notice(
          storageTrouble(error),
          button(_("Export a copy"), () => exportFile([saved])),
          "bad",
        ),
      );
    }
  }

  /**
   * Adds to "Saved" that the browser may erase it, if that is so.
   * @param {boolean} [isNew] Whether to ask the browser not to.
   */
  const showRisk = (isNew) =>
    withRest(import("./risk.js")).then(({ markRisk }) => markRisk(state, status, isNew), console.warn);

  /** Another tab has written since this one read. Both versions are kept. */
  function branch() {
    unsaved.delete(saved.id);
    saved = fresh({ ...saved, name: _("{name} (copy)", { name: saved.name }) });
    unsaved.set(saved.id, saved);
    name.value = saved.name;
    branched = true;
    return saved;
  }

  if (hooks.changed)
    onNews(async (id) => {
      if (id !== saved.id) return;
      const { saved: theirs } = await load(id);
      if (!theirs || unsaved.has(id) || theirs.revision <= saved.revision) return;
      saved = theirs;
      name.value = saved.name;
      hooks.changed?.();
    });
  if (unsaved.has(saved.id)) save({});
  else if (saved.revision) showRisk();

  return {
    save,
    trouble,
    nameBar: h("div", { class: "name-bar" }, name, state),
    get saved() {
      return saved;
    },
  };
}
