/** What can be done with the open pack as a whole: sharing it, and its file. */

import { writeLink } from "../calculator/links.js";
import { publicAddress } from "../share/addresses.js";
import { h } from "../shared/dom.js";
import { download, readText } from "../shared/files.js";
import { guard } from "../shared/guard.js";
import { _ } from "../shared/i18n.js";
import { lazily } from "../shared/lazily.js";
import { openSheet } from "../shared/sheet.js";
import { toast } from "../shared/toasts.js";
import { button, notice } from "../shared/widgets.js";

/** Far more than Python takes, so that it is Python that names the limit. */
const MOST_BYTES = 400_000;

/**
 * @param {ReturnType<typeof import("./open-pack.js").openPack>} pack
 * @param {PackPage} page
 */
export function keepingButtons(pack, page) {
  const picker = h("input", { type: "file", hidden: true, onchange: open });

  async function open() {
    const [file] = picker.files ?? [];
    const text = file && (await readText(file.slice(0, MOST_BYTES)).catch(() => undefined));
    picker.value = "";
    if (text === undefined) toast("pack", [_("This file is not text in UTF-8 or UTF-16.")], 8);
    else pack.takeUp(text);
  }

  async function share() {
    const [panel] = await guard(Promise.all([lazily(import("../share/panel.js")), pack.settled()]));
    const { game, goodText, fault } = pack.state;
    if (!panel || document.querySelector("dialog[open]")) return;
    if (goodText === undefined) {
      const why = _("These rules can't be shared until their mistake is mended. {cause}", {
        cause: fault?.message ?? "",
      });
      return openSheet(_("Share"), notice(why, null, "bad"));
    }
    const first = publicAddress(`${game}/${game === "dozen" ? "move" : "travel"}/`);
    const remark = fault && _("The text has a mistake, so the link has the last good version.");
    panel.shareAddress(await writeLink(first, [["pack", goodText]]), remark);
  }

  return [
    button(_("Share"), share, { icon: "share" }),
    button(_("Download"), () => download(pack.state.name || page.title, "yaml", pack.state.text), {
      icon: "download",
    }),
    button(_("Open a file"), () => picker.click(), { icon: "open" }),
    picker,
  ];
}
