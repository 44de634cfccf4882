/** The players' copy as one HTML file, which has no script and needs nothing else. */

import { journalEntry } from "../play/journal.js";
import { publicAddress } from "../share/addresses.js";
import { h } from "../shared/dom.js";
import { base64Of } from "../shared/files.js";
import { _, lang } from "../shared/i18n.js";
import { plannerLink } from "./handout.js";
import { hexCard } from "./hex-card.js";

const HEAD = `<meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
body { max-width: 46rem; margin: auto; padding: 1rem; background: #f5efe2; color: #27231b; font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
h1, h2, h3 { margin: 1.2em 0 0.3em; font-family: Georgia, serif; line-height: 1.2 }
h1 { margin-top: 0.3em }
p { margin: 0.2em 0; white-space: pre-line }
img { width: 100%; margin-top: 0.8em; border-radius: 12px }
a { color: inherit }
ol { padding: 0; list-style: none }
li { padding: 0.5em 0; border-top: 1px solid #8884 }
.layer { margin-right: 0.5em; font-size: 0.8em; font-weight: 600; text-transform: uppercase }
@media (prefers-color-scheme: dark) { body { background: #161915; color: #ece7d8 } }
</style>`;

/** @type {(handout: Handout, picture: Blob, game: string) => Promise<string>} */
export async function handoutFile(handout, picture, game) {
  const { name, title, today, cards, journal } = handout;
  const top = h("header", {}, h("h1", {}, name), h("p", {}, [title, ...today].join(" · ")));
  const image = h("img", { alt: _("Map") }).outerHTML.replace(
    ">",
    ` src="data:image/png;base64,${await base64Of(picture)}">`,
  );
  const rest = h(
    "main",
    {},
    h("p", {}, await plannerLink(handout, publicAddress(`${game}/route/`))),
    cards.length > 0 && h("h2", {}, _("What the party knows")),
    cards.map((card) => hexCard(card)),
    h("h2", {}, _("Journal")),
    h("ol", {}, journal.map(journalEntry)),
  );
  for (const sign of rest.querySelectorAll("svg")) sign.remove();
  return `<!doctype html><html lang="${lang}">${HEAD}${h("title", {}, name).outerHTML}${top.outerHTML}${image}${rest.outerHTML}</html>\n`;
}
