/** A row to tap in a list: a title, and a line about it. */

import { h } from "./dom.js";

/** @type {(title: string, about: string, onclick: () => unknown, props?: import("./dom.js").Props) => HTMLElement} */
export const listing = (title, about, onclick, props = {}) =>
  h(
    "button",
    { type: "button", class: "listing", onclick, ...props },
    h("strong", {}, title),
    " ",
    h("span", {}, about),
  );
