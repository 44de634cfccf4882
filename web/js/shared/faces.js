/** Dice at the table: a pad of faces to tap, and a fresh seed for when the app rolls. */

import { h } from "./dom.js";

/**
 * @param {string} label
 * @param {number} sides
 * @param {(face: number) => unknown} choose
 */
export function facePad(label, sides, choose) {
  const faces = Array.from({ length: Math.min(sides, 100) }, (_face, at) =>
    h(
      "button",
      { type: "button", class: "face", "data-focus": `face-${at}`, onclick: () => choose(at + 1) },
      at + 1,
    ),
  );
  return h(
    "fieldset",
    { class: "pad" },
    h("legend", { class: "label" }, label),
    h("div", { class: "faces" }, faces),
  );
}

export function newSeed() {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}
