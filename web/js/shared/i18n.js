/** The page's own texts. Babel gathers them from the calls to these two functions. */

import { app } from "./site.js";

/** `first.js` has chosen it. */
export const { lang } = document.documentElement;
export const decimalMark = (0.5).toLocaleString(lang).charAt(1);

/** @type {{messages: Record<string, string[]>, forms?: number[]}} */
let catalog = { messages: {} };

/** @param {string} name */
async function load(name) {
  if (lang === "en") return;
  const { messages, forms = catalog.forms } = await (await fetch(`${app}pages/${lang}/${name}.json`)).json();
  catalog = { messages: { ...catalog.messages, ...messages }, forms };
}

/** Those that the home page and the calculators are first drawn with. */
export const firstTexts = () => load("texts");

/** Those that the other views are first drawn with. */
export const moreTexts = () => load("more-texts");

/** All the others. */
export const lastTexts = () => load("last-texts");

/** @type {(subject: string | number, text: string | number) => string} French puts a space before the colon. */
export const about = (subject, text) => _("{subject}: {text}", { subject, text });

/**
 * @param {string} message
 * @param {Record<string, string | number>} [args]
 */
export function _(message, args = {}) {
  return filled(catalog.messages[message]?.[0] ?? message, args);
}

/**
 * @param {string} singular
 * @param {string} plural
 * @param {number} n
 * @param {Record<string, string | number>} [args]
 */
export function ngettext(singular, plural, n, args = {}) {
  const form = catalog.forms?.[n < 100 ? n : 100 + (n % 100)] ?? 0;
  return filled(catalog.messages[singular]?.[form] ?? (n === 1 ? singular : plural), { n, ...args });
}

/**
 * @param {string} template
 * @param {Record<string, string | number>} args
 */
function filled(template, args) {
  return template.replace(/\{(\w+)\}/g, (whole, name) => String(args[name] ?? whole));
}
