/** The tab for the players' side: a second window, things to give them, and the parties. */

import { writeLink } from "../calculator/links.js";
import { hexName } from "../map/geometry.js";
import { exportJournal, journalTitle } from "../play/journal.js";
import { publicAddress } from "../share/addresses.js";
import { copyable } from "../share/copyable.js";
import { h } from "../shared/dom.js";
import { download } from "../shared/files.js";
import { guard } from "../shared/guard.js";
import { _ } from "../shared/i18n.js";
import { listing } from "../shared/listing.js";
import { openSheet } from "../shared/sheet.js";
import { button, notice } from "../shared/widgets.js";
import { forALink, gather, pictureOf } from "./handout.js";
import { handoutFile } from "./handout-file.js";
import { openHex } from "./hex-card.js";
import { openParties } from "./parties.js";

/** In characters: what the strictest chat apps let through. */
const SHORT_LINK = 2000;

/** @type {(play: Play, save: {game: string, backdrop?: Backdrop}) => MapTool} */
export function playersTool(play, save) {
  /** @type {RefereesCampaign | undefined} */
  let campaign;
  let party = 0;

  function secondWindow() {
    const url = new URL(location.href);
    url.searchParams.set("view", "players");
    url.searchParams.set("screen", String(party + 1));
    window.open(url, `farstride-players-${party}`, "popup,width=1280,height=720");
  }

  const buttons = [
    button(_("Second window"), secondWindow, { icon: "open" }),
    button(_("Give them a copy"), () => guard(openCopies(play, save)), { icon: "share" }),
    button(_("Parties"), () => campaign && openParties(play, campaign), { icon: "people" }),
  ];
  return {
    label: _("Players"),
    icon: "people",
    element: h(
      "div",
      {},
      h("p", { class: "help" }, _("They are shown only what their party knows.")),
      h("div", { class: "toolbar-buttons" }, buttons),
    ),
    tap: (hex) => openHex(play, hexName(hex)),
    show(_view, { referee, number }) {
      [campaign, party] = [referee, number];
    },
  };
}

/** @type {(play: Play, save: {game: string, backdrop?: Backdrop}) => Promise<void>} */
async function openCopies(play, { game, backdrop }) {
  const { handout, pictured } = await gather(play);
  const name = _("{name}: for the players", { name: handout.name.slice(0, 30) });
  const picture = () => guard(pictureOf(handout, pictured, backdrop));
  const link = await writeLink(publicAddress(`${game}/expedition/`), [["handout", forALink(handout)]]);

  openSheet(
    _("Give them a copy"),
    h("p", { class: "help" }, _("Each has what the party knows now, and nothing else.")),
    h(
      "div",
      { class: "listings" },
      listing(
        _("A file for their phones"),
        _("The map, their notes and the journal. It opens in any browser."),
        async () => download(name, "html", await handoutFile(handout, await picture(), game)),
      ),
      listing(_("A picture"), _("Their map, as a PNG."), async () => download(name, "png", await picture())),
      listing(_("Their journal"), _("Every day so far, as Markdown."), () =>
        exportJournal(journalTitle(handout.name, "players"), handout.journal, "md"),
      ),
    ),
    link
      ? copyable(_("A link that opens read-only"), link)
      : notice(_("This is too much for a link. Give them the file.")),
    link &&
      link.length > SHORT_LINK &&
      h("p", { class: "help" }, _("Some chat apps cut off a link as long as this. The file always works.")),
  );
}
