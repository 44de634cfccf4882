/** A link as a QR code. */

import { encode } from "../../vendor/uqr.js";
import { h, svg } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";

/** @param {string} link */
export function qrCode(link) {
  let code;
  try {
    code = encode(link, { border: 4, boostEcc: true });
  } catch {
    return h("p", { class: "help" }, _("This link is too long for a QR code. Send the link itself."));
  }
  const dots = code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  const props = {
    class: "qr",
    viewBox: `0 0 ${code.size} ${code.size}`,
    role: "img",
    "aria-label": _("QR code of the link"),
  };
  return svg("svg", props, svg("path", { d: dots.join("") }));
}
