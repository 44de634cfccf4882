/** One hex's entry: among the news, in a list, or in a sheet. */

import { fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { marked } from "../shared/markdown.js";
import { openSheet } from "../shared/sheet.js";
import { button } from "../shared/widgets.js";

/** @typedef {(action: PlayAction) => HTMLElement} ButtonFor */

/** @type {(card: HexCard, buttonFor?: ButtonFor) => HTMLElement} */
export const hexCard = (card, buttonFor) =>
  h("div", { class: "hex-card" }, h("h3", {}, card.title), cardLines(card, buttonFor));

/** @type {(card: HexCard, buttonFor?: ButtonFor) => HTMLElement[]} */
function cardLines({ lines }, buttonFor) {
  return lines.map(({ layer, label, text, known, reveal }) =>
    h(
      "div",
      { class: "card-line", "data-layer": layer, "data-known": known },
      h(
        "p",
        {},
        layer !== "landmark" && h("span", { class: "layer" }, icon(known ? "check" : "blind"), label),
        marked(text),
      ),
      reveal && buttonFor?.(reveal),
    ),
  );
}

/** @type {(card: HexCard, buttonFor?: ButtonFor) => HTMLElement[]} */
export function cardInFull(card, buttonFor) {
  const nothing =
    card.actions.length > 0
      ? _("The key has nothing on this hex.")
      : _("The party has no notes on this hex.");
  return [
    h(
      "p",
      { class: "sky" },
      card.about.map((part) => h("span", {}, part)),
    ),
    h(
      "div",
      { class: "hex-card" },
      card.lines.length > 0 ? cardLines(card, buttonFor) : h("p", { class: "help" }, nothing),
    ),
    h("div", { class: "actions" }, buttonFor && card.actions.map(buttonFor)),
  ];
}

/**
 * @param {Play} play
 * @param {string} hex
 * @param {boolean} [toWrite] A hex with no entry opens its form at once.
 */
export async function openHex(play, hex, toWrite = false) {
  const lookUp = async () => (await play.session.lookUp({ type: "hex", hex })).card;
  const card = await lookUp();
  if (!card) return;
  if (toWrite && card.lines.length === 0) return play.send({ type: "entry", hex });
  const body = h("div", { class: "stack" });

  /** @param {Values} command */
  async function run(command) {
    if (command.type === "entry") {
      close();
      return play.send(command);
    }
    play.show(await play.session.act(command));
    const changed = await lookUp();
    if (changed) fill(body, cardInFull(changed, buttonFor));
  }
  /** @type {ButtonFor} */
  const buttonFor = ({ label, icon, command, primary }) =>
    button(label, () => run(command), { icon, kind: primary ? "primary" : "", "data-focus": command.type });

  fill(body, cardInFull(card, buttonFor));
  const close = openSheet(card.title, body);
}
