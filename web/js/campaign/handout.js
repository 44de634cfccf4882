/** Gathers what the players are given to keep. All of it comes from the replies that Python makes for them. */

import { writeLink } from "../calculator/links.js";
import { isRecord } from "../forms/values.js";
import { loadBackdrop } from "../map/backdrop-loader.js";
import { clearArea, landUnder, WALL } from "../map/fog.js";
import { snapshotOf } from "../map/snapshot.js";
import { h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";

const ENTRIES_IN_A_LINK = 20;

/**
 * @param {Play} play
 * @returns {Promise<{handout: Handout, pictured?: Point[]}>}
 */
export async function gather({ session, name }) {
  const [reply, { notes }] = await Promise.all([
    session.inFull("players"),
    session.lookUp({ type: "handout" }, "players"),
  ]);
  const { view, journal } = /** @type {Board} */ (reply);
  const { campaign, map: marks, title, today } = view;
  if (!campaign?.picture || !marks || !notes) throw new Error("The players' side is missing");
  const { picture, fog, party, pictured } = campaign;
  const day = party ? [party, ...today] : today;
  return {
    handout: {
      handout: 1,
      name: name(),
      title,
      today: day,
      picture,
      fog,
      marks,
      ...notes,
      journal,
      earlier: false,
    },
    pictured,
  };
}

/** @type {(handout: Handout) => Handout} */
export const forALink = (handout) => ({
  ...handout,
  journal: handout.journal.slice(0, ENTRIES_IN_A_LINK),
  earlier: handout.journal.length > ENTRIES_IN_A_LINK,
});

/** @type {(handout: Handout, pictured?: Point[], backdrop?: Backdrop) => Promise<Blob>} */
export async function pictureOf({ picture, fog, marks }, pictured, backdrop) {
  const land = landUnder({ levels: fog, players: true, pictured }, picture, await loadBackdrop(backdrop));
  return (await snapshotOf(land, marks, clearArea(land, fog), fog ? WALL : undefined)) ?? new Blob();
}

/**
 * A link to the game's route, on the hexes that the party knows.
 * @param {Handout} handout
 * @param {string} routePage
 */
export async function plannerLink({ route }, routePage) {
  const href = isRecord(route) && (await writeLink(routePage, Object.entries(route)));
  return href && h("a", { class: "button", href }, _("Plan a route on this map"));
}
