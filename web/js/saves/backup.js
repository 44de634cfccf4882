/** The backup panel: how long this browser keeps saves, when they were last backed up, and the way to do it. */

import { fill, h } from "../shared/dom.js";
import { guardButtons } from "../shared/guard.js";
import { _, ngettext } from "../shared/i18n.js";
import { recall, remember } from "../shared/memory.js";
import { isApple, isAppleApp, isIos } from "../shared/platform.js";
import { button, disclosure, notice } from "../shared/widgets.js";
import { loadAll } from "./all.js";
import { exportSaves } from "./export.js";
import { dateOf } from "./labels.js";
import { isLasting } from "./lasting.js";

/** Apple's browsers erase a site that is not visited. They spare an installed app. */
const erasesUnvisited = isApple && !isAppleApp;

/** @type {(record: Saved) => string} Changes whenever the save does. */
const stampOf = ({ id, updated }) => `${id} ${updated}`;

export async function createBackupPanel() {
  const outlook = h("div");
  const state = h("p", { role: "status" });
  const problem = h("div", { class: "notices" });
  const start = button(_("Back up everything"), make, { icon: "download", kind: "primary" });
  const offer = h(
    "div",
    { class: "stack" },
    state,
    h("div", { class: "actions" }, start),
    h("p", { class: "help" }, _("A backup leaves out deleted saves, and which house rules are switched on.")),
  );
  const element = h("div", { class: "stack" }, outlook, problem, offer, erasesUnvisited && moving());
  const showOutlook = async () => fill(outlook, outlookFor(await isLasting()));

  /** @param {any[]} records All the saves. */
  function show(records) {
    offer.hidden = records.length === 0;
    element.hidden = offer.hidden && !erasesUnvisited; // installing is easiest before the first save
    fill(state, lastBackup(records));
    showOutlook();
  }

  async function make() {
    const { records, trouble } = await loadAll();
    const time = Date.now();
    fill(problem, trouble && notice(trouble, null, "bad"));
    // If storage could not be read, the file has only this tab's work.
    const isWhole = records.length > 0 && (await exportSaves(records)) && !trouble;
    if (isWhole) remember("backup", { time, stamps: records.map(stampOf) });
    show((await loadAll()).records);
  }

  guardButtons(start);
  await showOutlook();
  return { element, show, make };
}

/** @param {boolean} lasting */
function outlookFor(lasting) {
  if (lasting) return h("p", {}, _("Your saves stay on this device until you clear the site's data."));
  return notice(
    erasesUnvisited
      ? _("This browser can erase your saves if you use it for seven days without opening Farstride.")
      : _("Your saves can be erased if this device runs low on space, or when a private window is closed."),
  );
}

/** @param {any[]} records */
function lastBackup(records) {
  const { time, stamps } = recall("backup") ?? {};
  if (!Array.isArray(stamps)) return h("strong", {}, _("No backup has been made here yet."));
  const backedUp = new Set(stamps);
  const changed = records.filter((record) => !backedUp.has(stampOf(record))).length;
  return [
    h("strong", {}, _("Last backup: {date}", { date: dateOf(time) })),
    h("br"),
    changed > 0
      ? ngettext(
          "{n} save is new or changed since then.",
          "{n} saves are new or changed since then.",
          changed,
        )
      : _("No save has changed since then."),
  ];
}

/** How to move to the installed app. */
function moving() {
  const steps = [
    _("Back up everything here: the app has its own storage, which starts empty."),
    isIos
      ? _("In the browser's Share menu, choose “Add to Home Screen”.")
      : _("In Safari's File menu, choose “Add to Dock”."),
    _("Open the app, go to Saves, and import the backup."),
  ];
  return disclosure(
    _("Install the app to keep them"),
    {},
    h(
      "ol",
      { class: "how-to" },
      steps.map((step) => h("li", {}, step)),
    ),
  );
}
