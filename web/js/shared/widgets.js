/** Buttons, links and notices that every view uses. */

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { address, embedded } from "./site.js";

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {{icon?: string | null, kind?: string} & import("./dom.js").Props} [props]
 */
export function button(label, onclick, { icon: name, kind = "", ...props } = {}) {
  return h("button", { type: "button", class: `button ${kind}`, onclick, ...props }, icon(name), label);
}

/**
 * @param {string | null} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {import("./dom.js").Props} [props]
 */
export function iconButton(name, label, onclick, props = {}) {
  return h(
    "button",
    { type: "button", class: "icon-button", "aria-label": label, title: label, onclick, ...props },
    icon(name),
  );
}

/**
 * A link to a page of the app. From an embed it opens a tab of its own.
 * @param {string} route
 * @param {import("./dom.js").Props} props
 * @param {(import("./dom.js").Child | import("./dom.js").Child[])[]} children
 */
export function link(route, props, ...children) {
  return h("a", { href: address(route), target: embedded && "_blank", ...props }, ...children);
}

/**
 * @param {string} text
 * @param {import("./dom.js").Child} [action]
 * @param {"warn" | "bad"} [tone]
 */
export function notice(text, action, tone = "warn") {
  const props = { class: "notice", "data-tone": tone, role: tone === "bad" && "alert" };
  return h("div", props, icon("warning"), h("p", {}, text), action);
}

/**
 * @param {import("./dom.js").Child | import("./dom.js").Child[]} summary
 * @param {import("./dom.js").Props} props
 * @param {(import("./dom.js").Child | import("./dom.js").Child[])[]} children
 */
export function disclosure(summary, props, ...children) {
  return h("details", { class: "fold", ...props }, h("summary", {}, summary, icon("down")), ...children);
}

export const wide = matchMedia("(min-width: 860px)");
