/** A game's own page: the questions that it answers. */

import { inGroups } from "../app/tabs.js";
import { h, svg } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { link } from "../shared/widgets.js";

/**
 * @param {GameHomePage} page
 * @returns {View}
 */
export function mount({ game }) {
  const element = h(
    "div",
    { class: "game-home" },
    h("div", { class: "banner" }, h("h1", {}, game.name), h("p", {}, game.summary), landscape()),
    inGroups(game.entries).flatMap(({ name, entries }) => [
      name && h("h2", {}, name),
      h("ul", { class: "questions" }, entries.map(questionCard)),
    ]),
  );
  return { element };
}

/** @param {GameEntry} entry */
function questionCard(entry) {
  const words = h("span", { class: "words" }, h("strong", {}, entry.question), h("span", {}, entry.title));
  return h(
    "li",
    {},
    link(entry.route, {}, h("span", { class: "badge" }, icon(entry.icon)), words, icon("next")),
  );
}

function landscape() {
  /** @type {(name: string, d: string) => SVGPathElement} */
  const layer = (name, d) => svg("path", { class: name, d });
  /** @type {(x: number, y: number, size: number) => string} */
  const fir = (x, y, size) => `M${x} ${y}h${size}l${-size / 2} ${-size * 1.6}z`;
  const firs = [fir(60, 116, 14), fir(78, 114, 18), fir(100, 114, 12), fir(452, 112, 16), fir(472, 110, 12)];
  return svg(
    "svg",
    {
      class: "landscape",
      viewBox: "0 0 540 130",
      preserveAspectRatio: "xMaxYMax slice",
      "aria-hidden": "true",
    },
    svg("circle", { class: "sun", cx: 455, cy: 36, r: 20 }),
    layer("far", "M0 130V108l90-18 60 6 62-44 30 20 66-58 44 46 26-16 50 40 44-26 68 34v38z"),
    layer("snow", "M308 14l-25 22 15-3 8 10 9-11 13 3zM212 52l-17 12 13-1 7 5 10-7z"),
    layer("near", "M0 130v-14c70-16 120 2 190-8s110-30 190-16 110 10 160 4v34z"),
    layer("trees", firs.join("")),
    layer("trail", "M170 130c40-14 120-4 128-18s-22-16 6-30 4-18 14-26"),
  );
}
