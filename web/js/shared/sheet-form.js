/** A form in a sheet, which stays open until what was entered is accepted. */

import { createFields, hasControl } from "../forms/fields.js";
import { fill, h } from "./dom.js";
import { guard } from "./guard.js";
import { _ } from "./i18n.js";
import { openSheet } from "./sheet.js";
import { notice } from "./widgets.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * @template {{errors?: Problem[]}} R
 * @param {PlayForm} form
 * @param {(values: Values) => Promise<R>} send
 * @param {object} [parts]
 * @param {string} [parts.action] What its button says.
 * @param {Child} [parts.lead] Goes above the fields.
 * @param {(sheet: {leave: () => boolean, submit: (work: () => Promise<R>) => void}) => Child[]} [parts.others] More buttons.
 * @returns {Promise<{reply: R, values: Values}>} It never settles if the sheet is closed instead.
 */
export function askForm({ title, fields, values }, send, { action = _("Save"), lead, others } = {}) {
  return new Promise((resolve) => {
    let given = values;
    let sending = false;
    let unsaved = false;
    const notices = h("div", { class: "notices" });
    const controls = createFields(fields, (next) => {
      [given, unsaved] = [next, true];
      controls.show(given);
    });
    /** @param {() => Promise<R>} work */
    async function submit(work) {
      if (sending) return;
      sending = true;
      const reply = await work();
      sending = false;
      if (!reply.errors) {
        close();
        return resolve({ reply, values: given });
      }
      controls.show(given, reply.errors);
      const homeless = reply.errors.filter(({ field }) => !hasControl(fields, field));
      fill(
        notices,
        homeless.map(({ message }) => notice(message, null, "bad")),
      );
      form.querySelector(".problem, .notice")?.scrollIntoView({ block: "center" });
    }
    const save = h("div", { class: "sheet-foot" }, h("button", { class: "button primary" }, action));
    /** @param {SubmitEvent} event */
    function onsubmit(event) {
      event.preventDefault();
      submit(() => send(given));
    }
    /** Closes it, unless that would drop what was entered and the user hasn't yet been told so. */
    function leave() {
      if (!unsaved) {
        close();
        return true;
      }
      unsaved = false;
      guard();
      fill(
        notices,
        notice(_("What you have entered isn't saved yet. Closing this will drop it."), null, "bad"),
      );
      notices.scrollIntoView({ block: "center" });
      return false;
    }
    const more = others?.({ leave, submit }).filter(Boolean) ?? [];
    const buttons = more.length > 0 && h("div", { class: "actions" }, more);
    const form = h(
      "form",
      { class: "stack", onsubmit },
      lead,
      controls.element,
      notices,
      buttons,
      fields.length > 0 && save,
    );
    controls.show(given);
    const close = openSheet(title, form);
    const dialog = form.closest("dialog");
    dialog?.setAttribute("data-stays", "");
    // Escape, or Android's Back. Either may have been meant for the keyboard.
    dialog?.addEventListener("cancel", (event) => {
      if (event.target === dialog && !leave()) event.preventDefault();
    });
    if (["text", "hex"].includes(fields[0]?.kind ?? "") && (fields.length === 1 || !fields[0]?.default))
      /** @type {HTMLElement | null} */ (form.querySelector("textarea, input"))?.focus();
  });
}
