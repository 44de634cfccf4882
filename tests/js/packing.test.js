import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateRawSync, deflateSync, inflateRawSync } from "node:zlib";
import { pack, unpack } from "../../web/js/shared/packing.js";

const VALUE = {
  legs: Array.from({ length: 200 }, (_each, n) => ({ name: `Őrség ${n ** 3} 🐎`, km: n / 8 })),
};
const packedBy = (deflate, text) => deflate(text).toString("base64url");

test("what is packed is deflated JSON in base64url", async () => {
  const packed = await pack(VALUE);
  assert.match(packed, /^[\w-]+$/);
  assert.deepEqual(JSON.parse(inflateRawSync(Buffer.from(packed, "base64url"))), VALUE);
});

test("what zlib packs is read, with or without its header", async () => {
  for (const deflate of [deflateRawSync, deflateSync])
    assert.deepEqual(await unpack(packedBy(deflate, JSON.stringify(VALUE))), VALUE);
});

test("a million bytes go through, and one more is refused both ways", async () => {
  const most = "a".repeat(999_998); // and two quotes
  assert.equal(await unpack(await pack(most)), most);
  assert.equal(await pack(`${most}a`), undefined);
  await assert.rejects(unpack(packedBy(deflateRawSync, `"${most}a"`)), RangeError);
});

test("a text that is cut off, or was never packed, is refused", async () => {
  const whole = packedBy(deflateRawSync, JSON.stringify(VALUE));
  for (const text of [whole.slice(0, 200), "not base64!", packedBy(deflateRawSync, "{no JSON")])
    await assert.rejects(unpack(text));
});
