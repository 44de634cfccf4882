/** Saves one open document at every change, and says at once when it can't. */

import { fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { withRest } from "../shared/lazily.js";
import { dismiss, toast } from "../shared/toasts.js";
import { button, notice } from "../shared/widgets.js";
import { writeIfUnchanged } from "./database.js";
import { fresh, LONGEST_NAME } from "./format.js";
import { exportFile, inTurn, load, news, onNews, storageTrouble, unsaved } from "./store.js";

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
  // Changed in place, since a new node has the browser restyle the page, twice for each save.
  const statusText = new Text(saved.revision > 0 ? _("Saved") : "");
  const status = h("span", { class: "save-status" }, statusText);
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
    statusText.data = "…";
    return inTurn(write);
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
      if (trouble.querySelector("[role=alert]")) {
        fill(trouble);
        dismiss("saving");
      }
      const overtaken = saved !== written;
      saved = { ...saved, revision };
      if (overtaken) unsaved.set(saved.id, saved);
      else {
        unsaved.delete(saved.id);
        statusText.data = _("Saved");
      }
      if (branched) {
        // Only now does the copy exist, for the address to point at.
        say(notice(_("Another tab changed this too. Its version is kept, and yours goes on as a copy.")));
        hooks.moved?.();
      }
      branched = false;
      showRisk(!written.revision);
    } catch (error) {
      fill(state, status);
      statusText.data = _("Not saved");
      say(
        notice(
          storageTrouble(error),
          button(_("Export a copy"), () => exportFile([saved])),
          "bad",
        ),
      );
    }
  }

  /** @param {HTMLElement} warning Its words are shown at the foot of the screen too, if its own place is out of sight. */
  function say(warning) {
    fill(trouble, warning);
    const { top, bottom } = warning.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) toast("saving", [warning.querySelector("p")?.textContent], 8);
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
      // This tab may have changed it, or gone on as a copy, in the meantime.
      if (!theirs || unsaved.has(id) || id !== saved.id || theirs.revision <= saved.revision) return;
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
