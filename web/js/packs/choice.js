/** Which pack a page is under: its link's, else the user's own, else the one that the site was built with. */

import { isRecord } from "../forms/values.js";
import { askPython } from "../python/client.js";
import { lang } from "../shared/i18n.js";
import { recall, remember } from "../shared/memory.js";
import { unpack } from "../shared/packing.js";
import { embedded, site } from "../shared/site.js";

const MOST_VERSIONS = 200;

/** @type {Map<string, string>} By game, the pack of the link that was last opened. It lasts for the visit only. */
export const visiting = new Map();

/**
 * The last good text of the pack that the user has switched on. An embed has none.
 * @param {string} game
 * @returns {{id: string, text: string} | undefined}
 */
export function ownPack(game) {
  const own = recall(`pack:${game}`);
  return typeof own?.text === "string" ? own : undefined;
}

/** @type {(game: string, built?: string | null) => string} The text of the user's own pack, else of the site's. */
export const usualPack = (game, built) => ownPack(game)?.text ?? built ?? "";

/** @type {(game: string, pack: {id: string, text: string} | null) => void} */
export function setOwnPack(game, pack) {
  visiting.delete(game);
  remember(`pack:${game}`, pack);
}

/**
 * A pack in an address, and the answer that an embed saved with it. An empty pack asks for none.
 *
 * A step in the history that was taken under the user's own pack means that pack as it is today. Its address may
 * then hold an `outdated` text.
 * @param {Arrival} arrival
 * @param {string} [usual]
 * @returns {Promise<{linked?: string, outdated?: boolean, saved?: any}>}
 */
export async function packIn({ href, entry }, usual) {
  const url = new URL(href);
  const hash = new URLSearchParams(url.hash.slice(1));
  const packed = hash.has("z") && (await unpack(hash.get("z")?.split("?")[0] ?? "").catch(() => undefined));
  const long = isRecord(packed) ? packed : {};
  const given = hash.get("pack") ?? url.searchParams.get("pack") ?? long.pack ?? undefined;
  const linked = typeof given === "string" ? given : JSON.stringify(given);
  return entry.usual
    ? { outdated: linked !== undefined && linked !== usual }
    : { linked, saved: long["saved.answer"] };
}

/**
 * The digests of the texts that the user's own pack has had while pages were shown under it.
 * @param {string} game
 * @returns {string[]}
 */
function ownVersions(game) {
  const [own, kept] = [ownPack(game), recall(`versions:${game}`)];
  if (!own) return [];
  const versions = new Set([...(kept?.id === own.id ? kept.digests : []), digest(own.text)]);
  return [...versions].slice(-MOST_VERSIONS);
}

/**
 * Tells one text from another, whatever a host page has done to its line ends.
 * @param {string} text
 */
export function digest(text) {
  let hash = 0x811c9dc5;
  for (const sign of text.trim().replace(/\s*\n/g, "\n"))
    hash = Math.imul(hash ^ Number(sign.codePointAt(0)), 0x1000193);
  return (hash >>> 0).toString(36);
}

/**
 * The page under the pack that is in force for it. A pack that can't be used leaves the one before.
 * @param {Page} built
 * @param {Arrival} arrival
 * @param {() => void} waiting Called if Python has to be asked.
 * @param {boolean} trusting Whether a form that an embed's link carries may be used.
 * @returns {Promise<Page>}
 */
export async function underPack(built, arrival, waiting, trusting) {
  const game = built.game?.key;
  if (!game || built.pack === undefined) return built;
  const own = ownPack(game);
  const [usual, digests] = [usualPack(game, built.pack), ownVersions(game)];
  const { linked, saved } = await packIn(arrival, usual);
  const ofASave = new URL(arrival.href).searchParams.has("id") || arrival.entry.plan;
  const guest = linked ?? (arrival.by === "tap" ? visiting.get(game) : undefined);
  /** @type {(pack: string | undefined) => boolean} */
  const isOwn = (pack) => pack === usual || digests.includes(digest(pack ?? ""));
  const about = { usual, built: built.pack ?? "" };
  if (built.view === "pack") return { ...built, ...about, guest: isOwn(guest) ? undefined : guest };
  if (own) remember(`versions:${game}`, { id: own.id, digests });
  /** @type {string | undefined} */
  let refused;
  // A game of one's own can't do without a pack.
  for (const pack of new Set([
    guest === "" && game === "custom" ? usual : (guest ?? usual),
    usual,
    about.built,
  ])) {
    const part =
      pack === about.built
        ? {}
        : (trusting && fromEmbed(saved, pack)) || (await partFor(built, pack, waiting, arrival.signal));
    if (arrival.signal.aborted) break;
    if ("errors" in part) {
      refused ??= part.errors?.[0]?.message;
      continue;
    }
    if (!isOwn(pack) && !ofASave) visiting.set(game, pack);
    else visiting.delete(game);
    return { ...built, ...part, ...about, refused, earlier: pack !== usual && isOwn(pack) };
  }
  return built;
}

/** @type {(saved: any, pack: string) => Partial<CalculatorPage> | undefined} So that it shows with no Python. */
function fromEmbed(saved, pack) {
  const { form, house, of } = (embedded && saved?.under) || {};
  const whole = of === digest(pack) && Array.isArray(form?.inputs) && Array.isArray(form?.rulings);
  return whole ? { pack, house: String(house), form, answer: null, carried: true } : undefined;
}

/** @type {(page: Page, pack: string, waiting: () => void, signal: AbortSignal) => Promise<OrRefusal<PagePart>>} The last ones are kept for the next visit. */
async function partFor({ route }, pack, waiting, signal) {
  const [game = "", name = ""] = route.split("/");
  const [stamp, kept] = [`${site.app} ${lang} ${pack}`, recall(`pages:${game}`)];
  const pages = kept?.stamp === stamp ? kept.pages : {};
  if (pages[name]) return pages[name];
  waiting();
  const part = await askPython("page", game, { game, name, lang, pack: pack || null }, () => !signal.aborted);
  if ("pack" in part) remember(`pages:${game}`, { stamp, pages: { ...pages, [name]: part } });
  return part;
}

/**
 * What a link to this page must say of its pack.
 * @param {Page} page
 * @returns {[string, string][]}
 */
export function packParameter({ pack, usual, built }) {
  return (pack ?? "") === built && usual === built ? [] : [["pack", pack ?? ""]];
}
