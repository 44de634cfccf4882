import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { MOVE, PARTY } from "./forms.js";
import { importOnPage } from "./stand-in-page.js";

const { blank, fingerprint, linkForOthers, parameters, readLink, writeLink } =
  await importOnPage("calculator/links.js");

const PAGE = "https://example.org/g/move/";
const read = (tail, form = MOVE) => readLink(PAGE + tail, form);
const packed = (value) => `#z=${deflateRawSync(JSON.stringify(value)).toString("base64url")}`;
const asking = (inputs) => ({ ...blank(), inputs });

test("a link's parameters are sorted into inputs, dice, rulings and the seed", async () => {
  const { question } = await read("?dx=4&dice.move=3,1&ruling.road=multiplies&seed=7&typo=1");
  assert.deepEqual(question, {
    inputs: { dx: "4", typo: "1" },
    dice: { move: "3,1" },
    rulings: { road: "multiplies" },
    seed: "7",
    id: undefined,
  });
});

test("settings and trackers are no inputs", async () => {
  const link = await read("?lang=fi&theme=dark&embed=1&pack=&new=1&fbclid=a&utm_source=b&ref=c&refuge=d");
  assert.deepEqual([link.question.inputs, link.anew], [{ refuge: "d" }, true]);
});

test("a list is read as JSON, and left as text if it isn't", async () => {
  const members = async (text) => (await read(`?members=${text}`, PARTY)).question.inputs.members;
  assert.deepEqual(await members('[{"rate":90}]'), [{ rate: 90 }]);
  assert.equal(await members("[{rate"), "[{rate");
});

test("the query wins over the packed part, and a name with two values is reported", async () => {
  const link = await read(`?dx=4&width=1&width=1${packed({ dx: "5", piece: "wall", "dice.move": [3, 1] })}`);
  assert.deepEqual(link.question.inputs, { dx: "4", piece: "wall", width: "1" });
  assert.deepEqual([link.question.dice, link.doubled, link.damaged], [{ move: "3,1" }, ["dx"], false]);
});

test("a packed part that is garbled, no object or nested too deep counts as damaged", async () => {
  const deep = JSON.parse(`${'{"a":'.repeat(20)}1${"}".repeat(20)}`);
  for (const hash of ["#z=!!", packed([1]), packed(deep)]) {
    const { damaged, question } = await read(`?dx=4${hash}`);
    assert.deepEqual([damaged, question.inputs], [true, { dx: "4" }]);
  }
});

test("a link is written in the form's order, without defaults", async () => {
  const inputs = { width: 8, dx: "3", piece: "wall" };
  const question = { inputs, rulings: { road: "replaces" }, dice: { move: "3,1" }, seed: 0 };
  assert.equal(
    await writeLink(`${PAGE}?lang=fi#z=old`, parameters(question, MOVE)),
    `${PAGE}?piece=wall&width=8&dice.move=3,1&seed=0&lang=fi`,
  );
});

test("lists and long texts go in the packed part", async () => {
  const long = { members: [{ rate: 90 }], note: "a".repeat(101) };
  const { search, hash } = new URL(await writeLink(PAGE, Object.entries({ dx: 4, ...long })));
  assert.equal(search, "?dx=4");
  assert.deepEqual(JSON.parse(inflateRawSync(Buffer.from(hash.slice(3), "base64url"))), long);
  assert.equal(await writeLink(PAGE, [["note", "a".repeat(1_000_000)]]), undefined);
});

test("a link to the defaults says so when it is for other people", async () => {
  const page = { form: MOVE, usual: "", built: "" };
  assert.equal(await linkForOthers(PAGE, blank(), page), `${PAGE}?new=1`);
  assert.equal(await linkForOthers(PAGE, asking({ dx: 4 }), page), `${PAGE}?dx=4`);
});

test("questions with the same link have the same fingerprint", () => {
  const of = (inputs) => fingerprint(asking(inputs), MOVE);
  assert.equal(of({ width: 8, dx: 4, piece: "none" }), of({ dx: "4", width: "8" }));
  assert.notEqual(of({ dx: 4 }), of({ width: 4 }));
});
