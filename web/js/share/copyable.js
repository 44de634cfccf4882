/** A text in a box, with a button that copies it. */

import { fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { button } from "../shared/widgets.js";

/**
 * @param {string} label
 * @param {string} text
 * @param {number} [rows]
 */
export function copyable(label, text, rows = 2) {
  const area = h("textarea", { readonly: true, rows, "aria-label": label, spellcheck: "false" }, text);
  const status = h("span", { class: "help", role: "status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      fill(status, _("Copied"));
    } catch {
      area.focus();
      area.select();
      fill(status, _("Selected. Now copy it."));
    }
  };
  const action = button(_("Copy"), copy, {
    icon: "copy",
    kind: "quiet",
    "aria-label": _("Copy: {what}", { what: label }),
  });
  return h(
    "div",
    { class: "copyable" },
    h("div", {}, h("span", { class: "label" }, label), status, action),
    area,
  );
}
