import assert from "node:assert/strict";
import { test } from "node:test";
import {
  adopted,
  changed,
  effective,
  fitted,
  holds,
  shallow,
  shaped,
  withoutDefaults,
} from "../../web/js/forms/values.js";
import { COVER, MOVE, PARTY, SPEED, TRAVEL } from "./forms.js";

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

test("a condition holds if all of any one case does", () => {
  const cases = [{ road: [true], land: ["fen", "bog"] }, { flying: [true] }];
  assert.equal(holds(cases, { road: true, land: "bog" }), true);
  assert.equal(holds(cases, { flying: true }), true);
  assert.equal(holds(cases, { road: true, land: "hill" }), false);
  assert.equal(holds(undefined, {}), true);
});

test("what isn't given has its default, and a flag from a link becomes a truth", () => {
  assert.deepEqual(effective(SPEED.inputs, { mounted: "true" }), { base: 5, mounted: true });
  assert.deepEqual(effective(SPEED.inputs, { base: "", mounted: "false" }), { base: "", mounted: false });
});

test("a choice that is no longer on offer is dropped", () => {
  const hidden = { piece: "wall", position: "hidden" };
  assert.deepEqual(changed(COVER.inputs, hidden, "piece", "forest"), { piece: "forest" });
});

test("a value that reads as its default is left out, and an unknown name is kept", () => {
  assert.deepEqual(withoutDefaults(MOVE.inputs, { dx: "3", width: 7, typo: 1 }), { width: 7, typo: 1 });
  assert.deepEqual(withoutDefaults(PARTY.inputs, { members: [{}] }), {});
});

test("choices are taken over as Python understood them, and numbers stay as typed", () => {
  const [typed, understood] = [
    { rate: "1,5", mount: "Mule" },
    { rate: "3/2", mount: "mule" },
  ];
  assert.deepEqual(adopted(PARTY.inputs, { members: [typed] }, { members: [understood] }), {
    members: [{ rate: "1,5", mount: "mule" }],
  });
});

test("depth counts lists and objects alike", () => {
  assert.deepEqual([shallow({ a: [null] }, 2), shallow({ a: [{}] }, 2)], [true, false]);
});
