import assert from "node:assert/strict";
import { test } from "node:test";
import { importOnPage } from "./stand-in-page.js";

const { _, decimalMark, firstTexts, moreTexts, ngettext } = await importOnPage("shared/i18n.js", "cs");
const { csv } = await importOnPage("shared/csv.js");

/** Stand-ins for the catalogs. Czech has a form for 1, one for 2 to 4, one for decimals and one for the rest. */
const CATALOGS = {
  "texts.json": {
    messages: { "{n} day": ["{n} den", "{n} dny", "{n} dne", "{n} dní"] },
    forms: Array.from({ length: 200 }, (_each, n) => (n === 1 ? 0 : n >= 2 && n <= 4 ? 1 : 3)),
  },
  "more-texts.json": { messages: { "End: {name}": ["Ukončit: {name}"] } },
};
globalThis.fetch = async (url) =>
  Response.json(CATALOGS[url.replace("https://example.org/club/app/1/pages/cs/", "")]);
await firstTexts();
await moreTexts();

test("a count takes its language's form, after the later texts have come too", () => {
  const days = [0, 1, 4, 5, 101, 1002].map((n) => ngettext("{n} day", "{n} days", n));
  assert.deepEqual(days, ["0 dní", "1 den", "4 dny", "5 dní", "101 dní", "1002 dní"]);
});

test("an argument is put in as it is, even if it looks like a placeholder", () => {
  assert.equal(_("End: {name}", { name: "$& {name}" }), "Ukončit: $& {name}");
});

test("a text with no translation stays English", () => {
  assert.equal(_("Leg {n}", { n: 0 }), "Leg 0");
  assert.equal(ngettext("{n} leg", "{n} legs", 2), "2 legs");
});

test("a language with a decimal comma gets semicolons in a CSV, and its own months are guarded", () => {
  assert.equal(decimalMark, ",");
  const rows = [
    ["a", "b"],
    ["2,5", "5. května"],
  ];
  assert.equal(csv(rows, [0]), '"a";"b"\r\n2,5;"\t5. května"\r\n');
});
