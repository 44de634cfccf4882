/** A map to pan, pinch, tap and paint on, by finger, mouse or keyboard. */

import { fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { iconButton } from "../shared/widgets.js";
import { createCamera, ROOMY } from "./camera.js";
import { landUnder } from "./fog.js";
import { areaOf, centre, hexAt, hexName, lookAt } from "./geometry.js";
import { listen } from "./gestures.js";
import { createLand } from "./land.js";
import { drawMarks } from "./marks.js";
import { snapshotOf } from "./snapshot.js";
import { createTiles } from "./tiles.js";

/** In pixels to a hex's side: a journey that would be smaller than this is framed on its start alone. */
const SMALLEST_JOURNEY = 7;
const UNCOVERED = { left: 0, top: 0, right: 0, bottom: 0 };
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @typedef {{colour: string, line: boolean, apply: (hexes: Point[]) => Promise<unknown>}} Brush */

/**
 * @param {(hex: Point, point: Point) => void} tap Only a hex of the map can be tapped. It comes with the very point.
 * @param {() => Area} [covered] How many pixels at each edge lie under something else.
 */
export function createViewer(tap, covered = () => UNCOVERED) {
  const label = _("The map. The arrow keys move over it, and Enter taps a hex.");
  const canvas = h("canvas", { tabindex: 0, role: "application", "aria-label": label, onkeydown: key });
  const spoken = h("span", { class: "unseen", role: "status" });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const tiles = createTiles();
  const camera = createCamera(() => land?.area, moved, covered);
  const { eye, size, onMap, look, zoom } = camera;
  let drawDue = false;
  /** @type {Land | undefined} */
  let land;
  /** @type {LoadedBackdrop | undefined} */
  let backdrop;
  /** @type {Overlay | undefined} What the page needs on the backdrop, whatever the user has chosen. */
  let overlay;
  let terrainShown = false;
  /** @type {Fog | undefined} */
  let fog;
  /** @type {Marks} */
  let marks = {};
  /** @type {Brush | undefined} */
  let brush;
  /** @type {Point[]} */
  let stroke = [];
  /** @type {Point | undefined} */
  let cursor;
  /** @type {(() => void) | undefined} It is done again whenever the canvas changes size, until the camera is moved. */
  let framing;

  /** @param {Picture} picture */
  function landOf(picture) {
    const drawn = overlay ?? (terrainShown ? "terrain" : "faint");
    return fog
      ? landUnder(fog, picture, backdrop, drawn)
      : createLand(picture, marks.reach ?? [], backdrop, drawn);
  }

  /** @param {Picture} [picture] */
  function makeLand(picture = land?.picture) {
    land = picture && landOf(picture);
    terrainButton.hidden = !backdrop || Boolean(overlay);
    terrainButton.setAttribute("aria-pressed", String(terrainShown));
    if (backdrop) canvas.dataset.backdrop = backdrop.fit.join(" ");
    else delete canvas.dataset.backdrop;
    redraw();
  }

  function draw() {
    drawDue = false;
    if (!land || !size.width || !eye.scale) return;
    const density = Math.min(devicePixelRatio, 2.5);
    const [across, down] = [Math.round(size.width * density), Math.round(size.height * density)];
    if (canvas.width !== across || canvas.height !== down)
      Object.assign(canvas, { width: across, height: down });
    pen.resetTransform();
    pen.clearRect(0, 0, across, down);
    const whole = tiles.draw(pen, land, camera.inView(), eye.scale, density);
    const painted = brush && { ...brush, hexes: stroke };
    drawMarks(pen, land.picture, { ...marks, painted, cursor }, camera.inView(), eye.scale);
    canvas.dataset.view = [eye.x, eye.y, eye.scale].join(" ");
    if (!whole) redraw();
  }

  function redraw() {
    if (!drawDue) requestAnimationFrame(draw);
    drawDue = true;
  }

  /** @param {() => void} move */
  function whenSized(move) {
    if (size.width) move();
    framing = move;
  }

  function moved() {
    framing = undefined;
    redraw();
  }

  const fit = () => whenSized(() => land && camera.frame(land.area));

  /** @type {(hexes: Point[], margin: number) => Area | undefined} */
  function around(hexes, margin) {
    const picture = land?.picture;
    return picture && hexes.length > 0
      ? areaOf(
          hexes.map((hex) => centre(picture, hex)),
          margin,
        )
      : undefined;
  }

  /** @param {Point[]} hexes Brings these into view, unless they are. */
  function reveal(hexes) {
    const area = around(hexes, 1);
    if (area && size.width && !camera.shows(area)) camera.frame(area, eye.scale);
  }

  /** @param {Point[]} way Its first hex and that one's neighbours are shown, and the rest too if they can be made out. */
  function closeUp(way) {
    const [start, rest] = [around(way.slice(0, 1), 2.7), around(way, 1.3)];
    if (!start || !rest) return;
    const all = areaOf(
      [start, rest].flatMap(({ left, top, right, bottom }) => [
        [left, top],
        [right, bottom],
      ]),
      0,
    );
    camera.frame(camera.scaleFor(all) < SMALLEST_JOURNEY ? start : all, Math.max(ROOMY, size.width / 28));
  }

  /** @param {boolean} kept */
  async function lift(kept) {
    const hexes = stroke;
    if (kept) await brush?.apply(hexes);
    if (stroke === hexes) stroke = [];
    redraw();
  }

  let lifted = true;
  listen(canvas, {
    tap(at) {
      const hex = land && hexAt(land.picture, onMap(at));
      cursor = undefined;
      if (land && hex && lookAt(land.picture, hex)) tap(hex, onMap(at));
    },
    pan: ([x, y]) => look({ x: eye.x - x / eye.scale, y: eye.y - y / eye.scale }),
    zoom,
    paints: () => Boolean(brush),
    paint(at) {
      const hex = land && hexAt(land.picture, onMap(at));
      if (lifted) [stroke, lifted] = [[], false];
      if (hex && String(hex) !== String(stroke.at(-1))) stroke.push(hex);
      redraw();
    },
    lift(kept) {
      lifted = true;
      lift(kept);
    },
  });

  /** @param {KeyboardEvent} event */
  function key(event) {
    const step = ARROWS[event.key];
    if (!land || event.ctrlKey || event.metaKey || event.altKey) return;
    const from = cursor ?? marks.party?.at ?? marks.stops?.at(-1) ?? hexAt(land.picture, [eye.x, eye.y]);
    if (step) {
      cursor = [from[0] + step[0], from[1] + step[1]];
      // With Shift held, the cursor leaves a stroke behind it.
      stroke = brush && event.shiftKey ? [...(stroke.length > 0 ? stroke : [from]), cursor] : [];
      const named = land.picture.labels.find(([x, y]) => x === cursor?.[0] && y === cursor[1]);
      fill(spoken, `${hexName(cursor)} ${named?.[2] ?? ""}`);
      reveal([cursor]);
    } else if (event.key === "Enter" || event.key === " ") {
      if (stroke.length === 0 && brush) stroke = [from];
      if (brush) lift(true);
      else if (lookAt(land.picture, from)) tap(from, centre(land.picture, from));
    } else if ("+=-".includes(event.key)) zoom(event.key === "-" ? 1 / 1.5 : 1.5);
    else return;
    event.preventDefault();
    redraw();
  }

  new ResizeObserver(() => {
    Object.assign(size, { width: canvas.clientWidth, height: canvas.clientHeight });
    if (framing) whenSized(framing);
    draw();
  }).observe(canvas);
  document.fonts.ready.then(redraw);

  function toggleTerrain() {
    terrainShown = !terrainShown;
    makeLand();
  }
  const terrainButton = iconButton("hex", _("Show the terrain on the picture"), toggleTerrain, {
    hidden: true,
  });
  const controls = h(
    "div",
    { class: "tools" },
    terrainButton,
    iconButton("plus", _("Zoom in"), () => zoom(1.5)),
    iconButton("minus", _("Zoom out"), () => zoom(1 / 1.5)),
    iconButton("frame", _("Show the whole map"), fit),
  );

  return {
    element: h("div", { class: "map-view" }, canvas, spoken),
    controls,
    reveal,
    /**
     * @param {Picture} picture
     * @param {boolean} [another] It is not an edit of the one on show.
     */
    setPicture(picture, another = false) {
      if (another) [marks, cursor] = [{}, undefined];
      makeLand(picture);
      if (!another) return;
      tiles.clear();
      fit();
    },
    /** @param {LoadedBackdrop | undefined} next */
    setBackdrop(next) {
      if (next === backdrop) return;
      backdrop = next;
      tiles.clear();
      makeLand();
    },
    /** @param {Overlay | undefined} next With none, the user chooses. */
    setOverlay(next) {
      if (next === overlay) return;
      overlay = next;
      makeLand();
    },
    /** @param {(point: Point) => Point} move Where each point of the plane has gone. The view goes with them. */
    followPlane(move) {
      if (!eye.scale) return;
      const [[x, y], [besideX, besideY]] = [move([eye.x, eye.y]), move([eye.x + 1, eye.y])];
      cursor = undefined;
      look({ x, y, scale: eye.scale / Math.hypot(besideX - x, besideY - y) });
    },
    fit,
    /** @param {Marks} next */
    setMarks(next) {
      const same = next.reach === marks.reach || !(next.reach?.length || marks.reach?.length);
      marks = next;
      if (!same) makeLand();
      redraw();
    },
    /** @param {Brush | undefined} next */
    setBrush(next) {
      brush = next;
      canvas.classList.toggle("painting", Boolean(next));
    },
    /** @type {(next: Fog, picture?: Picture) => void} With the picture, if that has changed too. */
    setFog(next, picture) {
      const same = !picture && JSON.stringify(next) === JSON.stringify(fog);
      fog = next;
      if (!same) makeLand(picture);
    },
    /** @param {Point[]} way */
    closeUp: (way) => whenSized(() => closeUp(way)),
    /** @param {Picture} picture It is drawn in place of the map on show, which may have secrets. */
    snapshot: (picture) => snapshotOf(landOf(picture), marks),
  };
}
