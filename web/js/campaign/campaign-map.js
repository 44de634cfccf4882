/** The map of a campaign as one audience has it. Each has its own, so nothing of the referee's is left in the players'. */

import { createBackdropLoader } from "../map/backdrop-loader.js";
import { createViewer } from "../map/viewer.js";
import { _ } from "../shared/i18n.js";
import { iconButton } from "../shared/widgets.js";

/**
 * @param {(hex: Point) => void} tap
 * @param {() => Area} covered
 * @param {Backdrop} [backdrop]
 */
export function createCampaignMap(tap, covered, backdrop) {
  const viewer = createViewer(tap, covered);
  const loader = createBackdropLoader(viewer);
  /** @type {Point[]} The party's hex, and then its way. */
  let way = [];
  /** @type {{party?: string | null, goal: string, place: string} | undefined} */
  let last;
  const frame = () => viewer.closeUp(way);
  viewer.controls.prepend(iconButton("pin", _("Show the party and its goal"), frame));
  loader.show(backdrop);

  return {
    viewer,
    trouble: loader.trouble,
    /**
     * The view moves only when the party or its goal has, or when the news has come to cover them.
     * @param {Fog} fog
     * @param {CrawlMarks & Marks} marks
     * @param {Picture} [picture] If it has changed.
     * @param {string | null} [party]
     */
    show(fog, marks, picture, party) {
      const { party: here, believed, path, near = [] } = marks;
      viewer.element.classList.toggle("in-fog", fog.players && fog.levels !== "");
      viewer.setFog(fog, picture);
      viewer.setMarks(marks);
      const places = believed ? [here.at, believed.at] : [here.at];
      way = [...places, ...path];
      const now = {
        party,
        goal: String(path.at(-1)),
        place: JSON.stringify([here, believed, covered().top]),
      };
      if (!last || now.party !== last.party) frame();
      else if (now.goal !== last.goal && path.length > 2) viewer.reveal(way);
      else if (now.place !== last.place) viewer.reveal([...places, ...near]);
      last = now;
    },
  };
}
