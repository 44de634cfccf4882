/** A table as CSV, in which a spreadsheet finds numbers only where they are meant, and no formula. */

import { decimalMark, lang } from "./i18n.js";

/** What spreadsheets read as true and false, in the app's languages. */
const TRUTHS = /^(true|false|igaz|hamis|tosi|epätosi|vrai|faux|pravda|nepravda)$/i;

/** The names of months and weekdays, in each language that the user's spreadsheet is likely to have. */
function calendarWords() {
  /** @type {Intl.DateTimeFormatOptions[]} Some languages change a month's name beside a day. */
  const styles = [{ month: "long" }, { month: "short" }, { month: "long", day: "numeric", weekday: "long" }];
  const dates = Array.from({ length: 12 }, (_each, month) => new Date(2001, month, 1));
  const written = ["en", lang, undefined].flatMap((locale) =>
    styles.flatMap((style) => dates.map((date) => date.toLocaleDateString(locale, style))),
  );
  return [
    ...new Set(
      written
        .join(" ")
        .toLowerCase()
        .match(/\p{L}+/gu),
    ),
  ];
}

/**
 * Whether a spreadsheet might take a text for a number, a date, a time, a price, a truth or an error.
 * @param {string} text
 * @param {string[]} calendar
 */
function looksLikeValue(text, calendar) {
  if (TRUTHS.test(text) || /^#\S+$/.test(text)) return true;
  // The short words are such as "pm", "Kč", the "e" of an exponent, and "USD".
  const belongs = (/** @type {string} */ word) =>
    /^(.{1,2}|[A-Z]{3})$/.test(word) || calendar.some((name) => name.startsWith(word.toLowerCase()));
  return /\p{Nd}/u.test(text) && (text.match(/\p{L}+/gu) ?? []).every(belongs);
}

/**
 * A tab before a value keeps it text. It doesn't show, and a program strips it as it does any space.
 * A formula gets an apostrophe instead, which holds even in a spreadsheet that trims its cells.
 * @param {string} cell
 * @param {string[]} calendar
 */
function asText(cell, calendar) {
  const text = cell.trim();
  const isFormula = /^[=+\-@＝＋－＠]/.test(text) && !/^[-+]\d[\d.-]*$/.test(text);
  const guard = isFormula ? "'" : looksLikeValue(text, calendar) ? "\t" : "";
  return `"${guard}${cell.replaceAll('"', '""')}"`;
}

/**
 * @param {string[][]} rows The first is the head.
 * @param {number[]} numbers The columns that hold numbers, as Python words them. All others stay text.
 */
export function csv(rows, numbers) {
  const calendar = calendarWords();
  const line = (/** @type {string[]} */ cells, /** @type {number} */ at) =>
    cells
      .map((cell, column) =>
        at > 0 && numbers.includes(column) && /^[−\d\s.,]+$/.test(cell)
          ? cell.replace(/\s/g, "").replace("−", "-")
          : asText(cell, calendar),
      )
      .join(decimalMark === "," ? ";" : ","); // as a spreadsheet in that language expects
  return `${rows.map(line).join("\r\n")}\r\n`;
}
