import assert from "node:assert/strict";
import { test } from "node:test";
import { through } from "../../web/js/map/affine.js";
import { centre, corners, wholeArea } from "../../web/js/map/geometry.js";
import { placeLabels } from "../../web/js/map/labels.js";
import { gridThrough, pulled } from "../../web/js/tracing/grid-fit.js";
import { finished, numberingOf, printedHex } from "../../web/js/tracing/numbering.js";
import { layGrid } from "../../web/js/tracing/sheet.js";
import { importOnPage } from "./stand-in-page.js";

const { inspect } = await importOnPage("saves/picture-file.js");
const { backdropIn } = await importOnPage("saves/pictures.js");
const { lengthOf } = await importOnPage("tracing/scale-fields.js");

const near = (got, wanted) => assert.ok(Math.hypot(got[0] - wanted[0], got[1] - wanted[1]) < 1e-6, `${got}`);
const bytes = (hex) => Uint8Array.from(Buffer.from(hex.replaceAll(" ", ""), "hex")).buffer;
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

test("a neighbour above or below means flat tops, and one beside means pointed", () => {
  const pointy = (x, y) => gridThrough([0, 0], [x, y]).pointy;
  assert.deepEqual([pointy(1, 20), pointy(-17, 10), pointy(17, -11)], [false, false, false]);
  assert.deepEqual([pointy(-20, 1), pointy(10, 17), pointy(-11, -17)], [true, true, true]);
});

test("a pull puts a far hex on the tap, and leaves the first where it is", () => {
  const { toPicture } = pulled({ pointy: false, toPicture: [10, 0, 0, 10, 50, 50] }, [15, 12], [206, 167]);
  near(through(toPicture, [15, 12]), [206, 167]);
  near(through(toPicture, [0, 0]), [50, 50]);
});

test("whatever number the marked hex is given, every hex stays on its own spot of the picture", () => {
  for (const pointy of [false, true]) {
    const toPicture = [20, 0.3, -0.3, 21, 130, 110];
    const sheet = layGrid({ width: 300, height: 240 }, { pointy, toPicture });
    const keys = sheet.hexes.map(() => "grass");
    for (const said of [
      {},
      { marked: [7, 6], swapped: true },
      { marked: [7, 6], swapped: false },
      { marked: [-4, -3] },
    ]) {
      const { traced, fit } = finished(sheet, keys, numberingOf(sheet, keys, said));
      const names = traced.grounds[0].hexes.split(" ");
      for (const [place, hex] of sheet.hexes.entries())
        near(
          through(fit, through(toPicture, centre(sheet.picture, hex))),
          centre(traced, printedHex(names[place])),
        );
    }
  }
});

test("a map with straight edges is numbered from 0101, whichever hex is marked and whichever columns are lower", () => {
  for (const [markedColumn, swapped] of [
    [2, false],
    [3, false],
    [2, true],
    [3, true],
  ]) {
    // Four columns of three hexes, with a side of 20 pixels, fill the picture.
    const isLower = (markedColumn % 2 === 1) === swapped;
    const toPicture = [20, 0, 0, 20, 30 * markedColumn - 10, 34.64 * (isLower ? 2 : 1.5)];
    const sheet = layGrid({ width: 130, height: 122 }, { pointy: false, toPicture });
    assert.deepEqual(
      numberingOf(
        sheet,
        sheet.hexes.map(() => "grass"),
        {},
      ),
      { marked: [markedColumn, 2], swapped },
    );
  }
});

test("a picture's size is read from each kind of header", () => {
  for (const [type, header] of [
    ["png", "89504e470d0a1a0a 0000000d 49484452 00000fa0 00000bb8"],
    ["jpeg", "ffd8 ffe1 0006 ffc0 0000 ffc4 0002 ffff c2 0011 08 0bb8 0fa0"],
    ["webp", "52494646 00000000 57454250 56503820 00000000 000000 9d012a a00f b80b"],
    ["webp", "52494646 00000000 57454250 5650384c 00000000 2f 9fcfed02"],
    ["webp", "52494646 00000000 57454250 56503858 0a000000 00000000 9f0f00 b70b00"],
  ])
    assert.deepEqual(inspect(bytes(header)), { type: `image/${type}`, width: 4000, height: 3000 });
  assert.throws(() => inspect(bytes("ffd8 ffe1 ffff")), /damaged/);
  assert.throws(() => inspect(bytes("89504e470d0a1a0a 0000000d 49484452 00004000 00000100")), /16384 × 256/);
});

test("a save's backdrop counts only if it can be drawn", () => {
  const backdrop = { picture: "a", fit: [1, 0, 0, 1, 0, 0] };
  assert.deepEqual([backdropIn({ backdrop }), backdropIn({ log: [{ backdrop }] })], [backdrop, backdrop]);
  for (const fit of [null, [1, 0, 0, 1], [0, 0, 0, 0, 0, 0], [1, 0, 0, 1, "0", 0], [1e9, 0, 0, 1, 0, 0]])
    assert.equal(backdropIn({ backdrop: { picture: "a", fit } }), undefined);
});

test("a length is a plain number above zero", () => {
  assert.deepEqual(["6", " 2,5", ".5", "0.125"].map(lengthOf), [6, 2.5, 0.5, 0.125]);
  for (const text of ["", "0", "-3", "1e3", "1,500", "six"]) assert.ok(Number.isNaN(lengthOf(text)), text);
});

test("the area that is exported holds every corner of every hex, with odd and even counts", () => {
  for (const [width, height, pointy, swapped] of [3, 4].flatMap((w) =>
    [3, 4].flatMap((h) => [0, 1, 2, 3].map((n) => [w, h, n > 1, n % 2 === 1])),
  )) {
    const picture = { left: 1, top: 1, width, height, pointy, swapped };
    const area = wholeArea(picture);
    for (let cell = 0; cell < width * height; cell += 1) {
      const [x, y] = centre(picture, [1 + (cell % width), 1 + Math.floor(cell / width)]);
      for (const [dx, dy] of corners(picture))
        assert.ok(x + dx > area.left && x + dx < area.right && y + dy > area.top && y + dy < area.bottom);
    }
  }
});

test("an export has every label in full, and none lies on another or under a marker", () => {
  const labels = Array.from({ length: 12 }, (_each, n) => ({
    at: [3 + 1.5 * (n % 4), 3 + 1.73 * Math.floor(n / 4) + 0.87 * (n % 2)],
    text: `The Sunken Tower of King ${n}`,
  }));
  const markers = [{ left: 2.2, top: 2.2, right: 3.8, bottom: 3.8 }];
  const page = {
    area: { left: 0, top: 0, right: 12, bottom: 11 },
    markers,
    size: 0.36,
    measure: (text) => 0.18 * text.length,
  };
  for (const whole of [true, false]) {
    const placed = placeLabels(labels, { ...page, whole });
    if (whole)
      assert.deepEqual(
        placed.map(({ lines }) => lines.join(" ")),
        labels.map(({ text }) => text),
      );
    assert.equal(placed[0].lines.join(" "), labels[0].text);
    const boxes = [...markers, ...placed.map(({ box }) => box)];
    for (const box of boxes) assert.equal(boxes.filter((other) => overlap(box, other)).length, 1);
  }
});
