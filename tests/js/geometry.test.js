import assert from "node:assert/strict";
import { test } from "node:test";
import {
  areaOf,
  between,
  centre,
  corners,
  hexAt,
  hexName,
  lookAt,
  wholeArea,
} from "../../web/js/map/geometry.js";

const LAYOUTS = [false, true].flatMap((pointy) => [false, true].map((swapped) => ({ pointy, swapped })));
const RANGE = [-3, -2, -1, 0, 1, 2, 3];
const HEXES = RANGE.flatMap((x) => RANGE.map((y) => [x, y]));
/** Between the centres of two neighbours, where a side is 1. */
const STEP = Math.sqrt(3);

const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const near = (a, b) => assert.ok(gap(a, b) < 1e-9, `${a} is not ${b}`);

test("even columns hang half a hex lower, or odd ones if swapped, and a pointed map is its mirror", () => {
  near(centre(LAYOUTS[0], [1, 1]), [1.5, STEP]);
  near(centre(LAYOUTS[0], [2, 1]), [3, 1.5 * STEP]);
  near(centre(LAYOUTS[1], [-1, 1]), [-1.5, 1.5 * STEP]);
  near(centre(LAYOUTS[2], [1, 2]), [1.5 * STEP, 3]);
});

test("a hex has six neighbours, and shares each corner with two", () => {
  for (const layout of LAYOUTS) {
    const around = (point, distance) =>
      HEXES.filter((hex) => Math.abs(gap(centre(layout, hex), point) - distance) < 1e-9).length;
    const [x, y] = centre(layout, [-1, 0]);
    assert.equal(around([x, y], STEP), 6);
    const sharing = corners(layout).map(([across, down]) => around([x + across, y + down], 1));
    assert.deepEqual(sharing, [3, 3, 3, 3, 3, 3]);
  }
});

test("a point is in the hex whose centre is nearest", () => {
  for (const layout of LAYOUTS)
    for (let n = 1; n <= 400; n += 1) {
      const point = [3 * Math.sin(n), 3 * Math.cos(n * 1.7)];
      const gaps = HEXES.map((hex) => gap(centre(layout, hex), point));
      assert.deepEqual(hexAt(layout, point), HEXES[gaps.indexOf(Math.min(...gaps))]);
    }
});

test("cells run down each column, and there is nothing beyond the edge", () => {
  const picture = {
    left: -1,
    top: 5,
    width: 2,
    height: 3,
    cells: "ab cba",
    looks: { a: "A", b: "B", c: "C" },
  };
  const column = (x) => [4, 5, 6, 7, 8].map((y) => lookAt(picture, [x, y]) ?? "-").join("");
  assert.deepEqual([-2, -1, 0, 1].map(column), ["-----", "-AB--", "-CBA-", "-----"]);
});

test("the whole area holds all of every hex", () => {
  for (const layout of LAYOUTS) {
    const { left, top, right, bottom } = wholeArea({ ...layout, left: -3, top: -3, width: 7, height: 7 });
    for (const [x, y] of HEXES.map((hex) => centre(layout, hex)))
      assert.ok(left <= x - 1 && x + 1 <= right && top <= y - 1 && y + 1 <= bottom);
  }
});

test("an area has its margin, and a point lies its share of the way", () => {
  const [from, to] = [
    [0, 8],
    [4, -4],
  ];
  assert.deepEqual(areaOf([from, to], 1), { left: -1, top: -5, right: 5, bottom: 9 });
  assert.deepEqual(between(from, to, 0.25), [1, 5]);
});

test("a hex's name has two digits a part, and a dot once one has three", () => {
  assert.equal(hexName([3, 4]), "0304");
  assert.equal(hexName([-1, 2]), "-0102");
  assert.equal(hexName([100, 7]), "100.07");
});
