/** The sheets that come before a map is opened: a box to paste it into, and the choices that its file leaves open. */

import { h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { openSheet } from "../shared/sheet.js";
import { askForm } from "../shared/sheet-form.js";
import { button } from "../shared/widgets.js";

/** What was pasted stays in its box until a map opens, so that a refused row can be put right. */
let pasted = "";

export function forgetPaste() {
  pasted = "";
}

/** @param {(file: File) => void} open Gets what was pasted. */
export function askPaste(open) {
  const label = _("Rows of a spreadsheet, a Markdown table, or Text Mapper text");
  const area = h("textarea", { rows: 8, "aria-label": label, spellcheck: "false", wrap: "off" });
  area.value = pasted;
  area.addEventListener("input", () => {
    pasted = area.value;
  });
  const send = () => {
    close();
    open(new File([area.value], _("My map")));
  };
  const close = openSheet(
    _("Paste a map"),
    h("p", { class: "help" }, label),
    area,
    button(_("Open the map"), send, { kind: "primary" }),
  );
  area.focus();
}

/**
 * Asks how a file is to be read, until `open` takes the answer.
 * @param {Field[]} fields
 * @param {(choices: Values) => Promise<OrRefusal<MapReply>>} open
 */
export function askChoices(fields, open) {
  const defaults = Object.fromEntries(fields.map((field) => [field.name, field.default]));
  const form = { title: _("How to read this map"), fields, values: {} };
  askForm(form, (given) => open({ ...defaults, ...given }), { action: _("Open the map") });
}
