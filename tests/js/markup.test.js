import assert from "node:assert/strict";
import { test } from "node:test";
import { DOKUWIKI, MARKDOWN, MEDIAWIKI, PLAIN, write } from "../../web/js/share/markup.js";

const DOCUMENT = [
  { title: "Pace" },
  { text: "One\r\ntwo\n \n\nThree" },
  { list: [] },
  { list: ["a\n  b", "c"] },
  { head: ["Days", "Chance"], rows: [["1", "50"]] },
  { link: "Open", url: "https://example.org/?a=(b)" },
];
const URL_AS_WRITTEN = "https://example.org/?a=%28b%29";

test("a document in Markdown", () => {
  const table = "| Days | Chance |\n| --- | --- |\n| 1 | 50 |";
  const parts = ["**Pace**", "One  \ntwo", "Three", "- a b\n- c", table, `[Open](${URL_AS_WRITTEN})`];
  assert.equal(write(DOCUMENT, MARKDOWN), parts.join("\n\n"));
});

test("a document in MediaWiki's markup", () => {
  const table = '{| class="wikitable"\n! Days !! Chance\n|-\n| 1 || 50\n|}';
  const parts = ["'''Pace'''", "One<br>two", "Three", "* a b\n* c", table, `[${URL_AS_WRITTEN} Open]`];
  assert.equal(write(DOCUMENT, MEDIAWIKI), parts.join("\n\n"));
});

test("a document in DokuWiki's markup", () => {
  const table = "^ Days ^ Chance ^\n| 1 | 50 |";
  const parts = ["**Pace**", "One \\\\ two", "Three", "  * a b\n  * c", table, `[[${URL_AS_WRITTEN}|Open]]`];
  assert.equal(write(DOCUMENT, DOKUWIKI), parts.join("\n\n"));
});

test("a document as plain text", () => {
  const text = "Pace\nOne\ntwo\n\nThree\n• a b\n• c\nDays:\n  1: 50\nhttps://example.org/?a=(b)";
  assert.equal(write(DOCUMENT, PLAIN), text);
});

test("markup in a text is escaped, on each of its lines", () => {
  for (const [dialect, text, written] of [
    [MARKDOWN, "*a* <b> [c]", "\\*a\\* \\<b\\> \\[c\\]"],
    [MARKDOWN, "a-b\n- c\n12. d", "a-b  \n\\- c  \n12\\. d"],
    [MARKDOWN, "At 1.5: www.a.org", "At 1.5: www\\.a.org"],
    [MEDIAWIKI, "{{a}}\n* it's", "&#123;&#123;a&#125;&#125;<br>&#42; it's"],
    [MEDIAWIKI, "a''b", "a&#39;&#39;b"],
    [DOKUWIKI, "2x3", "<nowiki>2x3</nowiki>"],
    [DOKUWIKI, "a</nowiki>b", "<nowiki>a</nowiki>%%</nowiki>%%<nowiki>b</nowiki>"],
  ])
    assert.equal(write([{ text }], dialect), written);
});
