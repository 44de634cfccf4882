/** The players' copy, opened from a link. It is a stranger's data, is only read, and needs no Python. */

import { isRecord } from "../forms/values.js";
import { hexName } from "../map/geometry.js";
import { journalEntry } from "../play/journal.js";
import { fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { unpack } from "../shared/packing.js";
import { openSheet } from "../shared/sheet.js";
import { address } from "../shared/site.js";
import { notice } from "../shared/widgets.js";
import { createCampaignMap } from "./campaign-map.js";
import { plannerLink } from "./handout.js";
import { cardInFull, hexCard } from "./hex-card.js";
import { createLayout } from "./layout.js";

const FARTHEST = 100_000;

/**
 * @param {string} packed
 * @param {string} game
 * @returns {Promise<{element?: HTMLElement, trouble?: HTMLElement}>} Neither, if the link is of another kind.
 */
export async function openHandout(packed, game) {
  try {
    const { handout } = /** @type {{handout?: Handout}} */ (await unpack(packed));
    if (handout === undefined) return {};
    if (isWhole(handout)) return { element: await draw(handout, game) };
  } catch (error) {
    console.warn(error);
  }
  return {
    trouble: notice(_("This link is damaged or cut off. Ask for it again, or for the file."), null, "bad"),
  };
}

/** @type {(points: unknown) => boolean} */
const areHexes = (points) =>
  Array.isArray(points) &&
  points.every((point) => [point[0], point[1]].every((n) => Number.isInteger(n) && Math.abs(n) < FARTHEST));

/** @param {Handout} handout Checks what is only used later, when the map is drawn. */
function isWhole({ handout, picture, fog, marks }) {
  const { left, top, width, height, cells, looks, lines, labels, keyed = [] } = picture;
  const { party, trail, path } = marks;
  return (
    handout === 1 &&
    [cells, fog, ...labels.map((label) => label[2])].every((text) => typeof text === "string") &&
    Math.min(width, height) > 0 &&
    cells.length === width * height &&
    Object.values(looks).every(isRecord) &&
    [[[left, top], [width, height], party.at, party.toward ?? party.at], trail, path, labels, keyed].every(
      areHexes,
    ) &&
    lines.every(({ hexes }) => areHexes(hexes))
  );
}

/** @type {(handout: Handout, game: string) => Promise<HTMLElement>} */
async function draw(handout, game) {
  const { name, title, today, picture, fog, marks, cards, journal, earlier } = handout;
  const headline = h("div", { class: "headline" }, h("span", { class: "amount" }, h("strong", {}, title)));
  const news = h(
    "div",
    { class: "now" },
    today.length > 0 &&
      h(
        "p",
        { class: "sky" },
        today.map((part) => h("span", {}, part)),
      ),
  );
  const notes = h(
    "div",
    { class: "card stack" },
    h("h2", {}, _("What the party knows")),
    cards.map((card) => hexCard(card)),
    await plannerLink(handout, address(`${game}/route/`)),
  );
  const days = h(
    "div",
    { class: "card stack" },
    h("h2", {}, _("Journal")),
    h("ol", { class: "journal" }, journal.map(journalEntry)),
    earlier && h("p", { class: "help" }, _("A link has only the latest days. The file has them all.")),
  );
  const layout = createLayout(headline, news, [notes, days]);

  /** @param {Point} at */
  function tap(at) {
    const hex = hexName(at);
    const card = cards.find((one) => one.hex === hex) ?? {
      hex,
      at,
      title: hex,
      about: [],
      lines: [],
      actions: [],
    };
    openSheet(card.title, h("div", { class: "stack" }, cardInFull(card)));
  }
  const map = createCampaignMap(tap, layout.covered);
  const { party, trail, path } = marks;
  fill(layout.map, map.viewer.element);
  fill(layout.tools, h("div", { class: "tools" }, layout.toCards()), map.viewer.controls);
  map.show(
    { levels: fog, players: true },
    { party: { ...party, done: Number(party.done) || 0 }, believed: null, trail, path, strayed: [] },
    picture,
  );
  const head = h(
    "div",
    { class: "page-head" },
    h("h1", {}, name),
    h("span", { class: "help" }, _("Read-only")),
  );
  return h("div", { class: "expedition read-only" }, head, layout.element);
}
