import assert from "node:assert/strict";
import { test } from "node:test";
import { importOnPage } from "./stand-in-page.js";

const { withoutSecrets } = await importOnPage("share/secrets.js");
const LAND = "0101 grass\n";
const SECRET = `#farstride ["referee's note","0101","Mayor","is a vampire"]\n`;

test("a map with secrets loses them, and its stops are given by number", () => {
  const inputs = { map: LAND + SECRET, from: "Pellow", via: "Cache", to: "Lair" };
  const shared = withoutSecrets(inputs, ["0101", "0102", "0103"]);
  assert.deepEqual(shared, { map: { text: LAND }, from: "0101", via: "0102", to: "0103" });
});

test("a map without secrets keeps its names", () => {
  const inputs = { map: LAND, from: "Pellow", to: "Mill" };
  assert.deepEqual(withoutSecrets(inputs, ["0101", "0103"]), inputs);
});
