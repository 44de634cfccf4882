import assert from "node:assert/strict";
import { test } from "node:test";
import { importOnPage } from "./stand-in-page.js";

const { embedSnippets, hostedPack, publicAddress } = await importOnPage("share/addresses.js");
const { situation } = await importOnPage("share/blocks.js");

const PAGE = "https://example.org/club/bx/travel/";

test("an embed's snippets carry the question, the language and the theme", () => {
  const form = { id: "bx.travel", question: 'How "far"?' };
  const { address, script, frame, template } = embedSnippets(form, `${PAGE}?road=true#z=AB`, "dark");
  assert.equal(publicAddress("bx/travel/"), PAGE);
  assert.equal(address, `${PAGE}?road=true&lang=en&theme=dark&embed=1#z=AB`);
  assert.equal(
    script,
    '<script src="https://example.org/club/embed.js" async></script><farstride-calculator calculator="bx.travel" ' +
      'inputs="road=true&amp;lang=en&amp;theme=dark" state="AB"></farstride-calculator>',
  );
  assert.ok(frame.includes('title="How &#34;far&#34;?"'));
  assert.equal(template, "{{Farstride|calculator=bx/travel|inputs=road=true&lang=en&theme=dark|state=AB}}");
});

test("a pack on the host's page stays text", () => {
  assert.ok(hostedPack("name: </pre>&").endsWith(">name: &#60;/pre&#62;&amp;</pre>"));
});

test("a question in words has the inputs that apply, with numbers as they were typed", () => {
  const far = { name: "far", kind: "number", label: "Distance", unit: "miles" };
  const fields = [
    { name: "land", kind: "choice", label: "Terrain", options: [{ key: "fen", label: "Swamp" }] },
    { name: "road", kind: "flag", label: "Road" },
    { name: "forced", kind: "flag", label: "Forced march" },
    { name: "toll", kind: "number", label: "Toll", when: [{ road: [true] }] },
    { name: "checks", kind: "number", label: "Checks", rare: true, default: 1 },
    { name: "legs", kind: "list", title: "Leg", fields: [far] },
  ];
  const understood = {
    land: "fen",
    road: false,
    forced: true,
    toll: 2,
    checks: 1,
    legs: [{ far: "3/2" }, { far: 5 }],
  };
  assert.deepEqual(situation(fields, understood, { legs: [{ far: "1,5" }, { far: "8 km" }] }), [
    "Terrain: Swamp",
    "Forced march",
    "Leg 1 (Distance: 1,5 miles)",
    "Leg 2 (Distance: 8 km)",
  ]);
});

test("a unit from a field's menu is told in the reader's language, not by its key", () => {
  const units = [
    { key: "km", label: "km" },
    { key: "miles", label: "míle" },
  ];
  const far = { name: "far", kind: "number", label: "Vzdálenost", unit: "km", units };
  const told = (typed) => situation([far], { far: 1 }, { far: typed });
  assert.deepEqual(["3", "3 miles", "3 km"].flatMap(told), [
    "Vzdálenost: 3 km",
    "Vzdálenost: 3 míle",
    "Vzdálenost: 3 km",
  ]);
});
