/** A campaign's parties: which one is played, and whether they share what they find. */

import { createFields } from "../forms/fields.js";
import { h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { listing } from "../shared/listing.js";
import { openSheet } from "../shared/sheet.js";
import { button } from "../shared/widgets.js";

/** @type {(play: Play, campaign: RefereesCampaign) => void} */
export function openParties({ send }, { parties, shared }) {
  /** @param {Values} command */
  function leaveFor(command) {
    close();
    send(command);
  }

  /** @param {PartyListing} party */
  const row = ({ number, name, where, played }) =>
    listing(`${number + 1} · ${name}`, where, () => leaveFor({ type: "choose_party", number }), {
      "aria-current": played && "true",
    });

  /** @type {Field} */
  const field = {
    name: "on",
    kind: "flag",
    label: _("They share their discoveries"),
    help: _("What has been shared stays known if you switch this off."),
    icon: "share",
    default: false,
  };
  const sharing = createFields([field], ({ on }) => send({ type: "share", on: Boolean(on) }));
  sharing.show({ on: shared });

  const close = openSheet(
    _("Parties"),
    h(
      "p",
      { class: "help" },
      _("They have one map, key and calendar, and each has its own days. Tap one to play it."),
    ),
    h("div", { class: "listings" }, parties.map(row)),
    parties.length > 1 && sharing.element,
    h(
      "div",
      { class: "actions" },
      button(_("A new party"), () => leaveFor({ type: "new_party" }), { icon: "plus", kind: "primary" }),
      button(_("Rename the party"), () => leaveFor({ type: "rename_party" }), { icon: "pen" }),
    ),
  );
}
