/** Writes a small document as plain text or in a wiki's markup. Whatever its texts hold stays text. */

/**
 * @typedef {{title: string} | {text: string} | {list: string[]} | {head: string[], rows: string[][]}
 *   | {link: string, url: string}} Block
 */

/**
 * @typedef {object} Dialect
 * @property {string} name
 * @property {(text: string) => string} escape
 * @property {(text: string) => string} bold
 * @property {string} bullet
 * @property {string} lineBreak Ends a line without ending its paragraph.
 * @property {(head: string[], rows: string[][]) => string[]} table
 * @property {(text: string, url: string) => string} link
 */

/** @param {string} url */
const plainUrl = (url) =>
  url.replace(/[()[\]|'*<>~ ]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);

/** @type {(edge: string, cells: string[]) => string} */
const fenced = (edge, cells) => `${edge} ${cells.join(` ${edge} `)} ${edge}`;

/** @type {Dialect} */
export const MARKDOWN = {
  name: "Markdown",
  // The last three would make a bare address a link, and `%%` is a comment in some editors.
  escape: (text) =>
    text.replace(/[\\`*_[\]<>|&~#$^{}=]|^[-+]|(?<=^\d+)[.)](?= |$)|(?<=%)%|@|:(?=\S)|(?<=www)\./gi, "\\$&"),
  bold: (text) => `**${text}**`,
  bullet: "- ",
  lineBreak: "  \n",
  table: (head, rows) => [head, head.map(() => "---"), ...rows].map((cells) => fenced("|", cells)),
  link: (text, url) => `[${text}](${plainUrl(url)})`,
};

/** @type {Dialect} */
export const MEDIAWIKI = {
  name: "MediaWiki",
  escape: (text) =>
    text.replace(
      /[[\]{}|<>&~=!]|^[-+*#:;']|'(?='|$)|(?<=')'|_(?=_)|:(?=\S)/g,
      (sign) => `&#${sign.charCodeAt(0)};`,
    ),
  bold: (text) => `'''${text}'''`,
  bullet: "* ",
  lineBreak: "<br>",
  table: (head, rows) => [
    '{| class="wikitable"',
    `! ${head.join(" !! ")}`,
    ...rows.flatMap((cells) => ["|-", `| ${cells.join(" || ")}`]),
    "|}",
  ],
  link: (text, url) => `[${plainUrl(url)} ${text}]`,
};

/** @type {Dialect} */
export const DOKUWIKI = {
  name: "DokuWiki",
  // DokuWiki has no entities. Nothing is markup inside <nowiki> but its own end tag, which goes between `%%`.
  escape: (text) =>
    /[*_[\]{}|^<>~=\\@"]|\/\/|''|\(\(|%%|--|:\S|;-|8-|\dx\d|\.\.\.|\((c|r|tm)\)|www\.|ftp\.|FIXME|DELETEME|LOL/i.test(
      text,
    )
      ? `<nowiki>${text.replaceAll("</nowiki>", "</nowiki>%%</nowiki>%%<nowiki>")}</nowiki>`
      : text,
  bold: (text) => `**${text}**`,
  bullet: "  * ",
  lineBreak: " \\\\ ",
  table: (head, rows) => [fenced("^", head), ...rows.map((cells) => fenced("|", cells))],
  link: (text, url) => `[[${plainUrl(url)}|${text}]]`,
};

/** @type {Dialect} */
export const PLAIN = {
  name: "",
  escape: (text) => text,
  bold: (text) => text,
  bullet: "• ",
  lineBreak: "\n",
  table: (head, rows) => [`${head[0]}:`, ...rows.map(([first, ...rest]) => `  ${first}: ${rest.join(", ")}`)],
  link: (_text, url) => url,
};

/**
 * A `text` keeps its lines and paragraphs. Every other part is put on one line.
 * @param {Block[]} blocks
 * @param {Dialect} dialect
 */
export function write(blocks, dialect) {
  const safe = (/** @type {string} */ text) => dialect.escape(text.replace(/\s+/g, " ").trim());
  /** @param {string} text Each line is escaped by itself, since much markup counts only at the start of one. */
  const paragraphs = (text) =>
    text
      .trim()
      .replace(/\r\n?|[\u2028\u2029]/g, "\n")
      .split(/\n\s*\n/)
      .map((paragraph) => paragraph.split("\n").map(safe).join(dialect.lineBreak))
      .join("\n\n");
  /** @param {Block} block */
  const lines = (block) => {
    if ("title" in block) return [dialect.bold(safe(block.title))];
    if ("text" in block) return [paragraphs(block.text)];
    if ("list" in block) return block.list.map((item) => dialect.bullet + safe(item));
    if ("link" in block) return [dialect.link(safe(block.link), block.url)];
    return dialect.table(
      block.head.map(safe),
      block.rows.map((cells) => cells.map(safe)),
    );
  };
  const parts = blocks.map((block) => lines(block).join("\n")).filter(Boolean);
  return parts.join(dialect === PLAIN ? "\n" : "\n\n");
}
