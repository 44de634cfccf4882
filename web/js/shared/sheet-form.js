/** A form in a sheet, which stays open until what was entered is accepted. */

import { createFields, hasControl } from "../forms/fields.js";
import { fill, h } from "./dom.js";
import { _ } from "./i18n.js";
import { openSheet } from "./sheet.js";
import { notice } from "./widgets.js";

/**
 * @template {{errors?: Problem[]}} R
 * @param {PlayForm} form
 * @param {(values: Values) => Promise<R>} send
 * @param {string} [action] What its button says.
 * @returns {Promise<{reply: R, values: Values}>} It never settles if the sheet is closed instead.
 */
export function askForm({ title, fields, values }, send, action = _("Save")) {
  return new Promise((resolve) => {
    let given = values;
    let sending = false;
    const others = h("div", { class: "notices" });
    const controls = createFields(fields, (next) => {
      given = next;
      controls.show(given);
    });
    /** @param {SubmitEvent} event */
    async function submit(event) {
      event.preventDefault();
      if (sending) return;
      sending = true;
      const reply = await send(given);
      sending = false;
      if (!reply.errors) {
        close();
        return resolve({ reply, values: given });
      }
      controls.show(given, reply.errors);
      const homeless = reply.errors.filter(({ field }) => !hasControl(fields, field));
      fill(
        others,
        homeless.map(({ message }) => notice(message, null, "bad")),
      );
      form.querySelector(".problem")?.scrollIntoView({ block: "center" });
    }
    const save = h("div", { class: "sheet-foot" }, h("button", { class: "button primary" }, action));
    const form = h("form", { class: "stack", onsubmit: submit }, controls.element, others, save);
    controls.show(given);
    const close = openSheet(title, form);
    form.closest("dialog")?.setAttribute("data-stays", "");
    if (["text", "hex"].includes(fields[0]?.kind ?? ""))
      /** @type {HTMLElement | null} */ (form.querySelector("textarea, input"))?.focus();
  });
}
