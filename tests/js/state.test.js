import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answered,
  edited,
  left,
  opening,
  ownRulings,
  ownVersion,
  putAside,
  recalled,
} from "../../web/js/calculator/state.js";
import { COVER, JOURNEY, LANDING, MOVE, PARTY, TRAVEL } from "./forms.js";

const EMPTY = { device: {}, tab: {} };
const asking = (inputs = {}, rulings = {}) => ({ inputs, rulings, dice: {} });
const screen = (form, question, save) => ({ form, question, save, passes: form === PARTY ? ["rate"] : [] });
const inputsOf = (memory, form) => recalled(memory, form).question.inputs;
const nextVisit = ({ device }) => ({ device, tab: {} });

/** The user opens a form as the memory has it, and changes some of it. */
function type(memory, form, inputs, rulings = {}, save = undefined) {
  const before = recalled(memory, form).question;
  const after = asking({ ...before.inputs, ...inputs }, { ...before.rulings, ...rulings });
  return edited(memory, before, screen(form, after, save));
}

test("a shared input follows the user, with no answer and beside a mistake", () => {
  const memory = nextVisit(type(EMPTY, MOVE, { dx: "5", width: "far" }));
  assert.deepEqual(inputsOf(memory, LANDING), { dx: "5" });
  assert.deepEqual(inputsOf(memory, MOVE), { dx: "5", width: "far" });
});

test("a value that is set back to its default is forgotten", () => {
  assert.deepEqual(type(type(EMPTY, MOVE, { dx: "5" }), LANDING, { dx: "3" }), EMPTY);
});

test("a choice that no longer fits is reset, and returns where it fits again", () => {
  const hidden = type(EMPTY, COVER, { piece: "wall", position: "hidden" });
  const forest = type(hidden, MOVE, { piece: "forest" });
  assert.deepEqual(inputsOf(forest, COVER), { piece: "forest" });
  assert.equal(inputsOf(type(forest, MOVE, { piece: "wall" }), COVER).position, "hidden");
});

test("a link's values follow the user in its tab, and erase nothing", () => {
  const memory = left(type(EMPTY, MOVE, { dx: "5" }), screen(MOVE, asking({ dx: "7" })));
  assert.deepEqual(inputsOf(memory, LANDING), { dx: "7" });
  assert.deepEqual(inputsOf(nextVisit(memory), LANDING), { dx: "5" });
  assert.deepEqual(inputsOf(type(memory, LANDING, { dx: "8" }), MOVE), { dx: "8" });
});

test("a change to one input leaves what another tab has typed in the rest", () => {
  const other = type(EMPTY, LANDING, { dx: "5" });
  const memory = edited(other, asking(), screen(MOVE, asking({ piece: "wall" })));
  assert.deepEqual(inputsOf(memory, MOVE), { piece: "wall", dx: "5" });
});

test("only a bare address is filled in from the memory", () => {
  const memory = type(EMPTY, MOVE, { dx: "5", width: "9" });
  const opened = (question, by, entry = {}, anew = false) =>
    opening(memory, MOVE, { question, anew }, { by, entry }).question.inputs;
  assert.deepEqual(opened(asking(), "address"), { dx: "5", width: "9" });
  assert.deepEqual(opened(asking({ piece: "wall" }), "address"), { piece: "wall" });
  assert.deepEqual(opened(asking(), "address", { asked: true }), {});
  assert.deepEqual(opened(asking(), "address", {}, true), {});
  assert.deepEqual(opened(asking(), "tap", {}, true), { dx: "5" });
});

test("a plan's inputs stay in its save, which only a tap reopens", () => {
  const memory = type(EMPTY, JOURNEY, { legs: "4", dx: "5" }, {}, "abc");
  const opened = (by) => opening(memory, JOURNEY, { question: asking() }, { by, entry: {} });
  assert.equal(opened("tap").save, "abc");
  assert.equal(opened("address").save, undefined);
  assert.deepEqual(opened("address").question.inputs, { dx: "5" });
});

test("a party's rate is awaited until Python gives it, unless the user types one first", () => {
  const members = [{ rate: "60" }];
  const memory = nextVisit(type(type(EMPTY, TRAVEL, { rate: "90" }), PARTY, { members }));
  const { question, awaits } = recalled(memory, TRAVEL);
  assert.deepEqual(question.inputs, { rate: "90" });
  assert.deepEqual(awaits, { calculator: "g.party", inputs: { members } });
  assert.deepEqual(recalled(answered(memory, awaits, { rate: 60 }), TRAVEL).question.inputs, { rate: 60 });
  assert.equal(recalled(answered(memory, awaits), TRAVEL).awaits, undefined);
  assert.deepEqual(inputsOf(answered(memory, awaits), TRAVEL), { rate: "90" });
  const typed = type(memory, TRAVEL, { rate: "150" });
  assert.deepEqual(inputsOf(answered(typed, awaits, { rate: 60 }), TRAVEL), { rate: "150" });
});

test("the answer to an earlier party isn't taken for the present one's", () => {
  const memory = type(EMPTY, PARTY, { members: [{ rate: "60" }] });
  const earlier = { calculator: "g.party", inputs: { members: [{ rate: "6" }] } };
  assert.ok(recalled(answered(memory, earlier, { rate: 6 }), TRAVEL).awaits);
});

test("the example party passes nothing on", () => {
  const memory = left(type(EMPTY, TRAVEL, { rate: "90" }), screen(PARTY, asking()));
  assert.deepEqual(recalled(memory, TRAVEL), {
    question: asking({ rate: "90" }),
    save: undefined,
    awaits: undefined,
  });
});

test("a switched ruling holds in the whole game, and is offered where a link has another", () => {
  const memory = nextVisit(type(EMPTY, MOVE, {}, { road: "multiplies" }));
  assert.deepEqual(ownRulings(memory), { road: "multiplies" });
  const own = recalled(memory, LANDING).question;
  assert.deepEqual(own.rulings, { road: "multiplies" });
  assert.equal(ownVersion(memory, screen(LANDING, own)), undefined);
  assert.deepEqual(
    ownVersion(memory, screen(LANDING, asking({ dx: "7" }))),
    asking({ dx: "7" }, own.rulings),
  );
});

test("one's own party is offered where a link has another", () => {
  const members = [{ rate: "60" }];
  const memory = type(EMPTY, PARTY, { members });
  assert.equal(ownVersion(memory, screen(PARTY, asking({ members }))), undefined);
  assert.deepEqual(ownVersion(memory, screen(PARTY, asking({ members: [{}, {}] }))).inputs, { members });
});

test("looking at one's own party, or at a save, overrides nothing that was typed since", () => {
  const members = [{ rate: "60" }];
  const typed = type(type(EMPTY, PARTY, { members }), TRAVEL, { rate: "150" });
  assert.deepEqual(left(typed, screen(PARTY, asking({ members }))), typed);
  assert.deepEqual(left(typed, screen(JOURNEY, asking({ dx: "9" }), "abc")), typed);
  assert.ok(recalled(left(typed, screen(PARTY, asking({ members: [{}, {}] }))), TRAVEL).awaits);
});

test("the bare page hides no save, and a link's plan does", () => {
  const memory = type(EMPTY, JOURNEY, { legs: "4" }, {}, "abc");
  assert.equal(recalled(left(memory, screen(JOURNEY, asking())), JOURNEY).save, "abc");
  assert.equal(recalled(left(memory, screen(JOURNEY, asking({ legs: "7" }))), JOURNEY).save, undefined);
});

test("one's own party is put aside before another takes its place", () => {
  const members = [{ rate: "60" }];
  const memory = type(EMPTY, PARTY, { members });
  assert.deepEqual(putAside(memory, screen(PARTY, asking())).device["g.party replaced"], { members });
  assert.equal(putAside(memory, screen(PARTY, asking({ members }))), memory);
});
