/** An expedition on a map, as the referee runs it or as the players watch it. */

import { hexName } from "../map/geometry.js";
import { undoRedo } from "../play/undo.js";
import { backdropIn } from "../saves/pictures.js";
import { fill, h } from "../shared/dom.js";
import { marked } from "../shared/markdown.js";
import { createCampaignMap } from "./campaign-map.js";
import { hexCard, openHex } from "./hex-card.js";
import { createLayout } from "./layout.js";
import { createToolbar } from "./toolbar.js";

/**
 * @param {Play} play
 * @param {{headline: HTMLElement, news: HTMLElement, cards: HTMLElement[]}} parts The board's, to be laid out.
 * @param {Saved} saved
 */
export function createStage(play, { headline, news, cards }, { game, body }) {
  const save = { game, backdrop: backdropIn(body) };
  const layout = createLayout(headline, news, cards);
  const history = h("div");
  /** @type {{players: boolean, map: CampaignMap, toolbar?: ReturnType<typeof createToolbar>, edition?: number} | undefined} */
  let shown;
  /** @type {PlayView} */
  let latest;

  /** @param {boolean} players */
  function setUp(players) {
    const tap = (/** @type {Point} */ hex) => (toolbar ? toolbar.tap(hex) : openHex(play, hexName(hex)));
    const map = createCampaignMap(tap, layout.covered, save.backdrop);
    /** @type {ReturnType<typeof createToolbar> | undefined} */
    const toolbar = players ? undefined : createToolbar(play, map, layout, save);
    fill(layout.map, map.viewer.element);
    fill(
      layout.tools,
      players ? h("div", { class: "tools" }, layout.toCards()) : history,
      map.viewer.controls,
    );
    fill(layout.toolbar, map.trouble, toolbar?.element);
    layout.unfold(true);
    return { players, map, toolbar };
  }

  /** @param {Picture} [picture] The referee's, which is asked for only when it has changed. */
  function drawMap(picture) {
    const { map: marks, campaign, controls } = latest;
    if (!shown || !marks || !campaign) return;
    const { fog: levels, pictured, referee, party } = campaign;
    const others = referee?.parties.filter(({ played }) => !played);
    const fog = { levels, players: shown.players, pictured };
    shown.map.show(fog, { ...marks, near: controls?.near, others }, campaign.picture ?? picture, party);
  }

  /** @param {number} edition */
  async function fetchPicture(edition) {
    const mine = shown;
    if (mine) mine.edition = edition;
    const { picture } = await play.session.lookUp({ type: "picture" }, "referee");
    if (mine === shown) drawMap(picture);
  }

  return {
    element: layout.element,
    /**
     * What the key adds to today's news.
     * @param {PlayView} view
     */
    news: ({ campaign }) => [
      ...(campaign?.finds ?? []).map((text) => h("p", { class: "happening find" }, marked(text))),
      campaign?.here.lines.length ? hexCard(campaign.here, play.actionButton) : null,
    ],
    /** @param {Board} board */
    show(board) {
      const { campaign } = board.view;
      if (!campaign) return;
      const [edition, isNews] = [campaign.referee?.edition, board.view.day !== latest?.day];
      latest = board.view;
      if (shown?.players !== !campaign.referee) shown = setUp(!campaign.referee);
      else if (isNews) layout.unfold(true);
      if (isNews) news.scrollTo(0, 0);
      fill(history, campaign.referee && undoRedo(board, play.session, play.show));
      shown.toolbar?.show(latest, campaign);
      if (edition !== undefined && edition !== shown.edition) fetchPicture(edition);
      else drawMap();
    },
  };
}
