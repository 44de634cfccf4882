/** The front door: what Farstride is, the way back to what was last played, and the games. */

import { sampleMap } from "../home/sample-map.js";
import { usualPack } from "../packs/choice.js";
import { fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { lazily, withRest } from "../shared/lazily.js";
import { recall } from "../shared/memory.js";
import { button, link } from "../shared/widgets.js";

/**
 * @param {FrontPage} page
 * @returns {View}
 */
export function mount({ games, description, example }) {
  const last = games.find(({ key }) => key === recall("game"));
  const pack = () => usualPack(example.game, example.pack) || null;
  const play = async () => (await lazily(import("../play/launch.js")))?.launchExample(example.game, pack());
  const resume = h("div", {}, last && resumeLink(`${last.key}/`, last.icon, last.name));
  if (last)
    withRest(import("../saves/last-played.js"))
      .then(({ lastPlayed }) => lastPlayed())
      .then((saved) => saved && fill(resume, resumeLink(saved.route, saved.icon, saved.name)))
      .catch(console.warn);
  const element = h(
    "div",
    { class: "home" },
    h(
      "div",
      { class: "front" },
      sampleMap(),
      h(
        "div",
        { class: "front-words" },
        h("h1", {}, _("Run the wilderness")),
        h("p", {}, description),
        resume,
        button(_("Play the example campaign"), play, { icon: "compass", kind: last ? "" : "primary" }),
      ),
    ),
    h("h2", {}, _("For a quick answer, choose a game")),
    h("nav", { class: "games", "aria-label": _("Games") }, games.map(gameCard)),
  );
  return { element };
}

/** @type {(route: string, picture: string, name: string) => HTMLElement} */
const resumeLink = (route, picture, name) =>
  link(route, { class: "button primary" }, icon(picture), h("span", {}, _("Continue: {name}", { name })));

/** @param {Game} game */
const gameCard = (game) =>
  link(
    `${game.key}/`,
    { "data-game": game.key },
    icon(game.icon),
    h("strong", {}, game.name),
    h("span", {}, game.summary),
  );
