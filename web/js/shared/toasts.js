/** Short messages at the foot of the screen. Each has a name, and a new one replaces the old of that name. */

import { h } from "./dom.js";

export const toasts = h("div", { class: "toasts", role: "status" });

/** @type {Map<string, HTMLElement>} */
const showing = new Map();

/**
 * @param {string} name
 * @param {import("./dom.js").Child[]} content
 * @param {number} [seconds] How long it stays. Without this, until it is dismissed.
 */
export function toast(name, content, seconds) {
  dismiss(name);
  const element = h("div", { class: "toast", "data-toast": name }, content);
  showing.set(name, element);
  toasts.append(element);
  if (seconds) setTimeout(() => element.remove(), seconds * 1000);
}

/** @param {string} name */
export function dismiss(name) {
  showing.get(name)?.remove();
  showing.delete(name);
}
