/** Puts files in the user's hands: as downloads, or in an installed iOS app through the share sheet. */

import { h } from "./dom.js";
import { _ } from "./i18n.js";
import { icon } from "./icons.js";
import { isAppleApp, isIos } from "./platform.js";
import { openSheet } from "./sheet.js";
import { button } from "./widgets.js";

/** @typedef {"taken" | "not taken" | "needs a tap"} Outcome */

/**
 * @param {File[]} files
 * @param {string} [advice] Shown with them if there are several.
 * @returns {Promise<boolean>} Whether the user took them all, as far as a page can know.
 */
export async function handOver(files, advice) {
  // Browsers hold back a second download from one tap.
  const outcome = files.length === 1 && files[0] ? await send(files[0]) : "needs a tap";
  return outcome === "needs a tap" ? offer(files, advice) : outcome === "taken";
}

/**
 * @param {File} file
 * @returns {Promise<Outcome>}
 */
async function send(file) {
  // In an installed iOS app a download may do nothing, or open a preview with no way back.
  const downloadsWork = !(isAppleApp && isIos);
  const shared = downloadsWork ? undefined : shareable(file);
  if (shared) return share(shared);
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return downloadsWork ? "taken" : "not taken";
}

/**
 * The file as the share sheet will take it: as it is, or failing that as plain text.
 * @param {File} file
 */
function shareable(file) {
  const names = file.type.startsWith("image/") ? [] : [file.name, `${file.name}.txt`];
  const asText = names.map((name) => new File([file], name, { type: "text/plain" }));
  return [file, ...asText].find((one) => navigator.canShare?.({ files: [one] }));
}

/**
 * @param {File} file
 * @returns {Promise<Outcome>}
 */
async function share(file) {
  try {
    await navigator.share({ files: [file] }); // with a title, "Save to Files" would save that too
    return "taken";
  } catch (error) {
    // These two mean that the user cancelled, and that the share sheet is open already.
    const { name } = /** @type {Error} */ (error);
    return ["AbortError", "InvalidStateError"].includes(name) ? "not taken" : "needs a tap";
  }
}

/** Closes the last offer, so that a double tap never leaves two. */
let withdraw = () => {};

/**
 * A button for each file. The share sheet opens only just after a tap, and making a file can take longer.
 * @param {File[]} files
 * @param {string} [advice]
 * @returns {Promise<boolean>}
 */
function offer(files, advice) {
  withdraw();
  return new Promise((resolve) => {
    const left = new Set(files);
    const problem = h("p", { class: "problem", role: "alert" });
    const buttons = files.map((file) => {
      const one = button(file.name, () => take(file, one), { icon: "download", kind: "primary" });
      return one;
    });
    /** @type {(file: File, tapped: HTMLElement) => Promise<void>} */
    async function take(file, tapped) {
      const outcome = await send(file);
      problem.textContent = outcome === "needs a tap" ? _("The file could not be shared. Try again.") : "";
      if (outcome !== "taken") return;
      left.delete(file);
      tapped.classList.remove("primary");
      tapped.firstElementChild?.replaceWith(icon("check") ?? "");
      if (left.size === 0) close();
    }
    const close = openSheet(_("Ready to save"), files.length > 1 && h("p", {}, advice), buttons, problem);
    const dialog = problem.closest("dialog");
    dialog?.setAttribute("data-stays", ""); // or the second half of a double tap would close it
    dialog?.addEventListener("close", () => resolve(left.size === 0));
    withdraw = close;
  });
}
