/** The page's own texts. Babel gathers them from the calls to these two functions. */

import { app, site } from "./site.js";

const asked = new URLSearchParams(location.search).get("lang")?.toLowerCase().split(/[-_]/)[0];

export const lang = site.languages.find((code) => code === asked) ?? "en";

/** @type {{messages: Record<string, any>, forms?: number[]}} */
let catalog = { messages: {} };

export async function loadTexts() {
  document.documentElement.lang = lang;
  if (lang !== "en") catalog = await (await fetch(`${app}pages/${lang}/texts.json`)).json();
}

/**
 * @param {string} message
 * @param {Record<string, string | number>} [args]
 */
export function _(message, args = {}) {
  return filled(catalog.messages[message] ?? message, args);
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
