import assert from "node:assert/strict";
import { test } from "node:test";
import { importOnPage } from "./stand-in-page.js";

const { stepped } = await importOnPage("forms/number.js");

test("a step counts from a decimal, a fraction or spaced thousands", () => {
  for (const [typed, next] of Object.entries({
    " 7 ": 8,
    "2,5": 3.5,
    ".5": 1.5,
    "0.250": 1.25,
    "3/4": 1.75,
    "1 1/2": 2.5,
    "1/3": 1.33,
    "12 000": 12_001,
  }))
    assert.equal(stepped({}, typed, 1), next, typed);
  assert.equal(stepped({ step: 0.1 }, "0.2", 1), 0.3);
  assert.equal(stepped({ low: -9, step: 2 }, "-1", -1), -3);
});

test("a doubtful text gives no number", () => {
  for (const typed of ["1,000", "1.000", "far", "3 km", "1e3", "1 2", "1/0"])
    assert.equal(stepped({ high: 10 }, typed, 1), NaN, typed);
});

test("a step stops at the bounds, and short of one that is itself ruled out", () => {
  assert.equal(stepped({ high: 20, step: 5 }, "18", 1), 20);
  assert.equal(stepped({ low: 1, step: 5 }, "3", -1), 1);
  assert.equal(stepped({}, "0", -1), 0);
  assert.equal(stepped({ above_low: true, step: 5 }, "5", -1), 5);
});

test("an empty field starts at its default, or else at its lowest", () => {
  assert.equal(stepped({ default: 120, step: 30 }, "", -1), 120);
  assert.equal(stepped({ default: null, low: 1 }, " ", 1), 1);
});
