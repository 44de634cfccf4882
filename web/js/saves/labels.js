/** How a save is named and dated on the page. */

import { _, lang } from "../shared/i18n.js";
import { LONGEST_NAME } from "./format.js";

/** @param {any} record It may be damaged. */
export const nameOf = (record) =>
  (typeof record.name === "string" && record.name.slice(0, LONGEST_NAME * 2)) || _("Untitled");

const dates = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" });

/** @param {number} time In milliseconds since 1970. */
export const dateOf = (time) => (Number.isNaN(new Date(time).getTime()) ? "" : dates.format(new Date(time)));
