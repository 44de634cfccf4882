/** The Share panel. It is loaded when it is first opened. */

import { phrase } from "../calculator/charts.js";
import { withClaim } from "../calculator/claim.js";
import { linkForOthers, linkTo, writeLink } from "../calculator/links.js";
import { savedParameter } from "../calculator/saved.js";
import { hexName } from "../map/geometry.js";
import { packParameter } from "../packs/choice.js";
import { csv } from "../shared/csv.js";
import { fill, h } from "../shared/dom.js";
import { download } from "../shared/files.js";
import { _, about } from "../shared/i18n.js";
import { openSheet } from "../shared/sheet.js";
import { button, notice } from "../shared/widgets.js";
import { embedSnippets, HOSTED_PACK, hostedPack, onlyThisComputer, publicAddress } from "./addresses.js";
import { answerBlocks } from "./blocks.js";
import { copyable } from "./copyable.js";
import { DOKUWIKI, MARKDOWN, MEDIAWIKI, PLAIN, write } from "./markup.js";
import { qrCode } from "./qr.js";
import { withoutSecrets } from "./secrets.js";

/** @typedef {import("../shared/dom.js").Child} Child */
/** @typedef {[label: string, content: () => Child[]]} Tab */

/**
 * @param {CalculatorPage} page
 * @param {Question} question
 * @param {Answer} answer
 * @param {string} name What exported files are called.
 * @param {Values} inputs The question's, with its map. A link leaves a saved map out, but an embed needs it.
 */
export async function shareAnswer(page, question, answer, name, inputs) {
  const { form } = page;
  const base = publicAddress(page.route);
  // The sharer's own settings are nothing to the reader.
  const shared = { ...page, usual: page.built };
  const url = await linkForOthers(base, question, shared);
  const [headline] = answer.display.values;
  // A link has no saved map in it, so its reader may get another answer.
  const sent = url && headline && !question.id ? withClaim(url, headline.label, phrase(headline)) : url;
  const { backdrop } = inputs.map ?? {};
  const map = backdrop ? { ...inputs.map, backdrop: undefined } : inputs.map;
  const stops = answer.display.figures.find((one) => one.kind === "map")?.stops.map(hexName);
  // An embed that can't hold its answer too works it out as it loads.
  const embed = async (/** @type {CalculatorPage} */ under) =>
    inputs.map
      ? linkTo(base, { ...question, id: undefined, inputs: withoutSecrets({ ...inputs, map }, stops) }, under)
      : ((await linkTo(base, question, under, savedParameter(question, page, answer))) ??
        linkTo(base, question, under));
  const [withAnswer, packless] = [await embed(shared), await embed({ ...shared, pack: page.built ?? null })];
  const hosted = packParameter(shared).length > 0 &&
    page.pack &&
    packless && { pack: page.pack, link: packless };
  const apart =
    question.id && notice(_("The link doesn't hold your map. Export the map, and send its file too."));
  const plain =
    backdrop && notice(_("An embed has no room for the map's picture, and draws its terrain instead."));
  const blocks = (/** @type {boolean} */ brief) => [
    ...answerBlocks(page, question, answer, brief),
    ...liveLink(url),
  ];
  const table = answer.display.figures.find((one) => one.kind === "table");
  /** @type {Tab[]} */
  const files = table?.kind === "table" ? [[_("Export"), () => fileParts(name, blocks(false), table)]] : [];
  openPanel(_("Share"), [
    [_("Link"), () => [apart, ...linkParts(sent)]],
    [_("Chat"), () => [copyable(_("Text for a chat"), write(blocks(true), PLAIN), 14)]],
    [_("Wiki"), () => wikiParts(blocks(false))],
    [
      _("Embed"),
      () => (withAnswer ? [plain, ...embedParts(form, withAnswer, hosted || undefined)] : [tooLarge()]),
    ],
    ...files,
  ]);
}

/**
 * @param {ReferencePage} page
 * @param {ReferenceTable} table
 */
export async function shareTable(page, table) {
  const house = packParameter({ ...page, usual: page.built });
  const url =
    house.length > 0
      ? await writeLink(publicAddress(page.route), house)
      : publicAddress(`${page.route}#table-${table.key}`);
  const blocks = [
    { title: about(page.game.name, table.title) },
    { head: table.head, rows: table.rows },
    ...liveLink(url),
  ];
  openPanel(table.title, [
    [_("Wiki"), () => wikiParts(blocks)],
    [_("Link"), () => linkParts(url)],
  ]);
}

/**
 * @param {Form} form
 * @param {string} link
 * @param {{pack: string, link: string}} [hosted] The pack, and the link without it, for a host page to hold.
 */
function embedParts(form, link, hosted) {
  /** @param {string} theme */
  const parts = (theme) => {
    const snippets = embedSnippets(form, link, theme);
    return [
      copyable(_("Script that sizes itself"), snippets.script),
      copyable(_("Frame"), snippets.frame),
      copyable(_("MediaWiki template (needs the gadget)"), snippets.template),
      copyable(_("Address for an embed block"), snippets.address),
      ...(hosted ? hostedParts(form, hosted, theme) : []),
    ];
  };
  const themes = { "": _("Reader's theme"), light: _("Light"), dark: _("Dark") };
  return [
    h("p", { class: "help" }, _("A live calculator in your own page. It shows this answer at once.")),
    ...switcher(
      _("Theme"),
      Object.entries(themes).map(([theme, label]) => [label, () => parts(theme)]),
    ),
  ];
}

/** @type {(form: Form, hosted: {pack: string, link: string}, theme: string) => Child[]} */
function hostedParts(form, { pack, link }, theme) {
  const snippets = embedSnippets(form, link, theme, HOSTED_PACK);
  return [
    h(
      "p",
      { class: "help" },
      _("For many embeds, put the house rules in the page once, and use these instead."),
    ),
    copyable(_("The house rules, for the page"), hostedPack(pack)),
    copyable(_("Script that reads them"), snippets.script),
    copyable(_("MediaWiki template that reads them"), snippets.template),
  ];
}

/**
 * @param {string} name
 * @param {import("./markup.js").Block[]} blocks
 * @param {FigureTable} table
 */
function fileParts(name, blocks, { head, rows, numbers = [] }) {
  return [
    button(
      _("Download as Markdown"),
      () => download(name, "md", `${write([{ title: name }, ...blocks], MARKDOWN)}\n`),
      { icon: "download" },
    ),
    button(_("Download as CSV"), () => download(name, "csv", csv([head, ...rows], numbers)), {
      icon: "download",
    }),
    button(_("Print"), () => print(), { icon: "print" }),
  ];
}

/**
 * @param {string} route
 * @param {[string, string][]} named Keys of the game's tables, which need no escaping.
 * @param {string} [pack]
 */
export async function shareLink(route, named, pack) {
  const link = await writeLink(publicAddress(route), pack ? [["pack", pack]] : []);
  if (!link) return shareAddress(link);
  const url = new URL(link);
  const query = (named.length > 0 ? named : [["new", 1]]).map(([name, value]) => `${name}=${value}`);
  shareAddress(`${url.origin}${url.pathname}?${query.join("&")}${url.search.replace("?", "&")}${url.hash}`);
}

/** @type {(url: string | undefined, warning?: string) => void} */
export function shareAddress(url, warning) {
  openPanel(_("Share"), [[_("Link"), () => [warning && notice(warning), ...linkParts(url)]]]);
}

/** @param {string | undefined} url */
const liveLink = (url) => (url ? [{ link: _("Open in Farstride"), url }] : []);

const tooLarge = () =>
  notice(_("This is too large for a link or an embed, which can hold 1 MB. Export it, and send the file."));

/** @param {import("./markup.js").Block[]} blocks */
const wikiParts = (blocks) =>
  [MARKDOWN, MEDIAWIKI, DOKUWIKI].map((one) => copyable(one.name, write(blocks, one), 4));

/** @param {string | undefined} url */
function linkParts(url) {
  if (!url) return [tooLarge()];
  const send =
    "share" in navigator &&
    button(_("Send…"), () => navigator.share({ url }).catch(() => {}), { icon: "share" });
  return [qrCode(url), copyable(_("Link"), url), send];
}

/**
 * @param {string} title
 * @param {Tab[]} tabs
 */
function openPanel(title, tabs) {
  const [chips, body] = switcher(_("Share as"), tabs);
  body.classList.add("share");
  const warning = _("This address works only on this computer. Publish the site for others to open it.");
  openSheet(title, tabs.length > 1 && chips, onlyThisComputer && notice(warning), body);
}

/**
 * @param {string} name
 * @param {Tab[]} tabs
 * @returns {[chips: HTMLElement, body: HTMLElement]}
 */
function switcher(name, tabs) {
  const body = h("div", { class: "stack" }, tabs[0]?.[1]());
  const chips = tabs.map(([label, content], at) => {
    const input = h("input", {
      type: "radio",
      name,
      checked: at === 0,
      onchange: () => fill(body, content()),
    });
    return h("label", { class: "chip" }, input, label);
  });
  return [h("div", { class: "chips even", role: "radiogroup", "aria-label": name }, chips), body];
}
