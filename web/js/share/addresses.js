/** The addresses and snippets that are handed to other people. */

import { lang } from "../shared/i18n.js";
import { root, site } from "../shared/site.js";

const publicRoot = site.url ?? root;

const { hostname } = new URL(publicRoot);
export const onlyThisComputer = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(hostname);

/**
 * It names no language, so that each reader gets their own.
 * @param {string} route
 */
export const publicAddress = (route) => new URL(route, publicRoot).href;

/** @param {string} text */
const attribute = (text) =>
  text.replace(/[&"'<>]/g, (sign) => (sign === "&" ? "&amp;" : `&#${sign.charCodeAt(0)};`));

export const HOSTED_PACK = "house-rules";

/** @param {string} pack It reads the same as HTML and as wikitext. */
export const hostedPack = (pack) => `<pre id="${HOSTED_PACK}" style="display:none">${attribute(pack)}</pre>`;

/**
 * @param {Form} form
 * @param {string} link The calculator's address, with its answer saved in it.
 * @param {string} theme Empty to follow the reader's system.
 * @param {string} [pack] The id of the host page's element that holds the pack.
 */
export function embedSnippets(form, link, theme, pack = "") {
  const url = new URL(link);
  // An embed is in its author's language, like the page around it and the answer that it carries.
  url.search += `${url.search ? "&" : ""}lang=${lang}`;
  if (theme) url.search += `${url.search ? "&" : ""}theme=${theme}`;
  const given = {
    calculator: form.id,
    inputs: url.search.slice(1),
    state: url.hash.slice("#z=".length),
    pack,
  };
  const parts = Object.entries(given).filter(([, value]) => value);
  url.search += `${url.search ? "&" : ""}embed=1`;
  const attributes = parts.map(([name, value]) => `${name}="${attribute(value)}"`).join(" ");
  return {
    address: url.href,
    script: `<script src="${attribute(publicRoot)}embed.js" async></script><farstride-calculator ${attributes}></farstride-calculator>`,
    frame: `<iframe src="${attribute(url.href)}" title="${attribute(form.question)}" width="100%" height="640" style="border:0" loading="lazy"></iframe>`,
    // The template builds a plain link from this too, and wikitext can't turn the id's dot into a slash.
    template: `{{Farstride${parts.map(([name, value]) => `|${name}=${name === "calculator" ? value.replace(".", "/") : value}`).join("")}}}`,
  };
}
