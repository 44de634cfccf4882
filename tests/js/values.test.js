import assert from "node:assert/strict";
import { test } from "node:test";
import { changed, fitted, shaped } from "../../web/js/forms/values.js";
import { MOVE, PARTY, SPEED, TRAVEL } from "./forms.js";

test("a suggestion moves an untouched number there and back", () => {
  const mounted = changed(SPEED.inputs, {}, "mounted", true);
  assert.deepEqual(mounted, { mounted: true, base: 12 });
  assert.deepEqual(changed(SPEED.inputs, mounted, "mounted", false), { mounted: false });
  const reloaded = { mounted: "true", base: "12" };
  assert.deepEqual(changed(SPEED.inputs, reloaded, "mounted", false), { mounted: false });
});

test("a suggestion leaves a typed number", () => {
  assert.equal(changed(SPEED.inputs, { base: "5" }, "mounted", true).base, "5");
  assert.equal(changed(SPEED.inputs, { base: "15", mounted: true }, "mounted", false).base, "15");
});

test("what a form doesn't offer is left out, in lists too", () => {
  assert.deepEqual(fitted(MOVE.inputs, { piece: "glacier", dx: "x", gone: 1 }), { dx: "x" });
  assert.deepEqual(fitted(TRAVEL.inputs, { conditions: "fog,rain" }), { conditions: "rain" });
  const members = [{ mount: "roc", rate: "9" }];
  assert.deepEqual(fitted(PARTY.inputs, { members }), { members: [{ rate: "9" }] });
});

test("a value of the wrong shape becomes its text", () => {
  assert.deepEqual(shaped(MOVE.inputs, { dx: { toString: 1 }, other: [1] }), {
    dx: '{"toString":1}',
    other: "[1]",
  });
  assert.deepEqual(shaped(PARTY.inputs, { members: [{ rate: [] }, [2], null] }), {
    members: [{ rate: "[]" }, "[2]", null],
  });
});
