import assert from "node:assert/strict";
import { test } from "node:test";
import { listen } from "../../web/js/map/gestures.js";

/** What is made of these pointer events, each `type id x y`, on a stand-in for a canvas that is 100 px from the left. */
function heard(events, painting = false) {
  const canvas = Object.assign(new EventTarget(), {
    setPointerCapture() {},
    getBoundingClientRect: () => ({ left: 100, top: 0 }),
  });
  const calls = [];
  const noting = (name) => [name, (...args) => calls.push(`${name} ${args.join(" ")}`)];
  listen(canvas, {
    ...Object.fromEntries(["tap", "pan", "zoom", "paint", "lift"].map(noting)),
    paints: () => painting,
  });
  for (const [type, pointerId, x, y] of events.map((one) => one.split(" ")))
    canvas.dispatchEvent(
      Object.assign(new Event(`pointer${type}`), { pointerId, button: 0, clientX: 100 + +x, clientY: +y }),
    );
  return calls;
}

test("a finger that wobbles still taps, where it came down", () => {
  assert.deepEqual(heard(["down a 10 10", "move a 13 14", "up a"]), ["tap 10,10"]);
  assert.deepEqual(heard(["down a 10 10", "cancel a"]), []);
});

test("a drag pans by all of its way, and is no tap", () => {
  assert.deepEqual(heard(["down a 10 10", "move a 13 10", "move a 40 5", "up a"]), ["pan 30,-5"]);
});

test("two fingers zoom about their middle, and pan as that moves", () => {
  const pinch = ["down a 0 0", "down b 40 0", "move b 80 0", "up a", "up b"];
  assert.deepEqual(heard(pinch), ["zoom 2 20,0", "pan 20,0"]);
});

test("a stroke is kept when the finger lifts, and dropped when a second comes down", () => {
  assert.deepEqual(heard(["down a 1 1", "move a 2 1", "up a"], true), [
    "paint 1,1",
    "paint 2,1",
    "lift true",
  ]);
  assert.deepEqual(heard(["down a 1 1", "down b 9 9", "up a", "up b"], true), ["paint 1,1", "lift false"]);
});
