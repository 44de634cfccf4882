import assert from "node:assert/strict";
import { test } from "node:test";
import { importOnPage } from "./stand-in-page.js";

const { readFiles, writeFiles } = await importOnPage("saves/file.js");
const { faultOf, routeOf } = await importOnPage("saves/format.js");
const { namedFile } = await importOnPage("shared/files.js");

const MOST_BYTES = 50 * 2 ** 20;
const pack = (name, text = "") => ({ kind: "pack", game: "bx", name, updated: 5, body: { text } });
const log = (cursor) => ({ ...pack("Log"), kind: "expedition", body: { log: [{}, {}], cursor } });
const stored = (document, version = 1) => ({ ...document, version, id: document.name, revision: 3 });
const saveFile = (documents, version = 1) => JSON.stringify({ format: "farstride", version, documents });
const read = (...contents) => readFiles(contents.map((content, n) => new File([content], `${n}.json`)));

test("a file has the documents without their storage fields, and names a version only if it isn't 1", () => {
  const files = writeFiles([stored(pack("A")), stored(log(2), 2)]);
  assert.deepEqual(files.map(JSON.parse), [JSON.parse(saveFile([pack("A"), { ...log(2), version: 2 }]))]);
});

test("a record that can't be opened is written as it is", () => {
  const newer = { ...stored(pack("A"), 3), more: true };
  assert.deepEqual(JSON.parse(writeFiles([newer])[0]).documents, [newer]);
});

test("the 1,001st save starts another file", () => {
  const files = writeFiles(Array.from({ length: 1001 }, (_each, n) => stored(pack(`${n}`))));
  assert.deepEqual(
    files.map((text) => JSON.parse(text).documents.length),
    [1000, 1],
  );
});

test("saves too large for one file are spread or cut, and come back in any order", async () => {
  const half = "a".repeat(MOST_BYTES / 2);
  assert.equal(writeFiles([stored(pack("A", half)), stored(pack("B", half))]).length, 2);

  const large = pack("Large", "€".repeat(18e6)); // three bytes each
  const pieces = writeFiles([stored(large)]);
  assert.deepEqual(
    pieces.map((text) => Buffer.byteLength(text) <= MOST_BYTES),
    [true, true],
  );
  const { batches } = await read(pieces[1], pieces[0]);
  assert.ok(batches[0][0].body.text === large.body.text);
  assert.match((await read(pieces[1], pieces[1])).problems[0], /Import them all together/);
});

test("UTF-8 and UTF-16 are read, with a byte-order mark", async () => {
  const text = `\ufeff${saveFile([pack("Őr")])}`;
  for (const bytes of [text, Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()])
    assert.deepEqual(await read(bytes), { batches: [[{ version: 1, ...pack("Őr") }]], problems: [] });
});

test("a bad file is named with its fault, and the others come in", async () => {
  for (const [content, fault] of [
    ['{"format": "fars', /cut off/],
    ["null", /not a Farstride save/],
    [Buffer.from(saveFile([pack("é")]), "latin1"), /not text in UTF-8/],
    [saveFile([pack("A")], 2), /newer Farstride/],
    [saveFile([]), /damaged/],
    [saveFile(Array(1001).fill(pack("A"))), /1000 saves at most/],
    [new Uint8Array(MOST_BYTES + 1), /limit of 50 MB/],
  ]) {
    const { batches, problems } = await read(saveFile([pack("A")]), content);
    assert.deepEqual([batches.length, problems.length], [1, 1]);
    assert.match(problems[0], /^1\.json: /);
    assert.match(problems[0], fault);
  }
});

test("a record opens only with a known version, kind and game, and a body of its kind's shape", () => {
  for (const record of [stored(pack("A")), stored(log(1)), stored(log(2), 2)])
    assert.equal(faultOf(record), undefined);
  assert.match(faultOf(stored(log(2), 3)), /newer/);
  const changes = [{ version: 0 }, { kind: "toString" }, { game: "li" }, { name: 7 }, { body: { text: 7 } }];
  for (const record of [
    null,
    ...changes.map((change) => ({ ...stored(pack("A")), ...change })),
    ...[0, 3, 1.5].map((cursor) => stored(log(cursor))),
  ])
    assert.match(faultOf(record), /damaged/);
});

test("a save's address and file name are safe, whatever it is called", () => {
  assert.equal(routeOf(stored(pack("a&b"))), "bx/pack/?id=a%26b");
  assert.equal(namedFile("../Őrség: <day 2>?", "md", "").name, "Őrség-day-2.md");
  assert.equal(namedFile("???", "md", "").name, "farstride.md");
});
