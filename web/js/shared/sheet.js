/** A panel over the page: at the foot of a phone, in the middle of a wide screen. */

import { h, uniqueId } from "./dom.js";
import { guard } from "./guard.js";
import { _ } from "./i18n.js";
import { iconButton } from "./widgets.js";

/**
 * @param {string} title
 * @param {(import("./dom.js").Child | import("./dom.js").Child[])[]} children
 * @returns {() => void} Closes it.
 */
export function openSheet(title, ...children) {
  const heading = h("h2", { id: uniqueId() }, title);
  const dialog = h("dialog", { class: "sheet", "aria-labelledby": heading.id });
  const close = () => {
    guard();
    dialog.close();
  };
  const head = h("div", { class: "sheet-head" }, heading, iconButton("close", _("Close"), close));
  dialog.append(h("div", { class: "sheet-body" }, head, ...children));
  dialog.addEventListener(
    "click",
    (event) => event.target === dialog && !dialog.hasAttribute("data-stays") && close(),
  );
  dialog.addEventListener("close", () => {
    removeEventListener("popstate", close);
    dialog.remove();
  });
  addEventListener("popstate", close);
  guard();
  document.body.append(dialog);
  dialog.showModal();
  return close;
}
