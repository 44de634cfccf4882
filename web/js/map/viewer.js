/** A map to pan, pinch, tap and paint on, by finger, mouse or keyboard. */

import { fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { iconButton } from "../shared/widgets.js";
import { areaOf, centre, hexAt, hexName, lookAt } from "./geometry.js";
import { listen } from "./gestures.js";
import { createLand } from "./land.js";
import { drawMarks } from "./marks.js";
import { createTiles } from "./tiles.js";

/** In pixels to a hex's side. */
const [CLOSEST, ROOMY] = [70, 27];
const LARGEST_PICTURE = 4000;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @typedef {{colour: string, line: boolean, apply: (hexes: Point[]) => Promise<unknown>}} Brush */

/** @param {(hex: Point, point: Point) => void} tap Only a hex of the map can be tapped. It comes with the very point. */
export function createViewer(tap) {
  const label = _("The map. The arrow keys move over it, and Enter taps a hex.");
  const canvas = h("canvas", { tabindex: 0, role: "application", "aria-label": label, onkeydown: key });
  const spoken = h("span", { class: "unseen", role: "status" });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const tiles = createTiles();
  /** The point in the middle of the canvas, and the pixels to a hex's side. */
  const camera = { x: 0, y: 0, scale: 0 };
  let [width, height] = [0, 0];
  let drawDue = false;
  /** @type {Land | undefined} */
  let land;
  /** @type {LoadedBackdrop | undefined} */
  let backdrop;
  /** @type {Overlay | undefined} What the page needs on the backdrop, whatever the user has chosen. */
  let overlay;
  let terrainShown = false;
  /** @type {Marks} */
  let marks = {};
  /** @type {Brush | undefined} */
  let brush;
  /** @type {Point[]} */
  let stroke = [];
  /** @type {Point | undefined} */
  let cursor;
  /** @type {(() => void) | undefined} What the camera is to do once the canvas has a size. */
  let pending;

  /** @type {(point: Point) => Point} */
  const onMap = ([x, y]) => [
    camera.x + (x - width / 2) / camera.scale,
    camera.y + (y - height / 2) / camera.scale,
  ];
  const inView = () => areaOf([onMap([0, 0]), onMap([width, height])], 0);
  /** @type {(area: Area) => number} */
  const scaleFor = ({ left, top, right, bottom }) =>
    Math.min(width / (right - left), height / (bottom - top));

  /** @param {Picture} picture */
  const landOf = (picture) =>
    createLand(picture, marks.reach ?? [], backdrop, overlay ?? (terrainShown ? "terrain" : "faint"));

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
    if (!land || !width || !camera.scale) return;
    const density = Math.min(devicePixelRatio, 2.5);
    const [across, down] = [Math.round(width * density), Math.round(height * density)];
    if (canvas.width !== across || canvas.height !== down)
      Object.assign(canvas, { width: across, height: down });
    pen.resetTransform();
    pen.clearRect(0, 0, across, down);
    const whole = tiles.draw(pen, land, inView(), camera.scale, density);
    const painted = brush && { ...brush, hexes: stroke };
    drawMarks(pen, land.picture, { ...marks, painted, cursor }, inView(), camera.scale);
    canvas.dataset.view = [camera.x, camera.y, camera.scale].join(" ");
    if (!whole) redraw();
  }

  function redraw() {
    if (!drawDue) requestAnimationFrame(draw);
    drawDue = true;
  }

  /** @param {Partial<typeof camera>} next */
  function look({ x = camera.x, y = camera.y, scale = camera.scale }) {
    if (!land) return;
    const whole = land.area;
    camera.scale = bounded(scale);
    camera.x = Math.min(Math.max(x, whole.left), whole.right);
    camera.y = Math.min(Math.max(y, whole.top), whole.bottom);
    redraw();
  }

  /** @param {number} scale */
  const bounded = (scale) => Math.min(Math.max(scale, land ? 0.7 * scaleFor(land.area) : 1), CLOSEST);

  /** @type {(factor: number, about?: Point) => void} */
  function zoom(factor, about = /** @type {Point} */ ([width / 2, height / 2])) {
    const [[x, y], scale] = [onMap(about), bounded(camera.scale * factor)];
    look({ scale, x: x - (about[0] - width / 2) / scale, y: y - (about[1] - height / 2) / scale });
  }

  /** @param {() => void} move */
  function whenSized(move) {
    if (width) move();
    else pending = move;
  }

  /** @type {(area: Area, closest?: number) => void} */
  const frameArea = (area, closest = 1.6 * ROOMY) =>
    look({
      x: (area.left + area.right) / 2,
      y: (area.top + area.bottom) / 2,
      scale: Math.min(scaleFor(area), closest),
    });
  const fit = () => whenSized(() => land && frameArea(land.area));

  /** @param {Point[]} hexes Brings these into view, unless they are. */
  function reveal(hexes) {
    const [picture, view] = [land?.picture, inView()];
    if (!picture || !width || hexes.length === 0) return;
    const area = areaOf(
      hexes.map((hex) => centre(picture, hex)),
      1,
    );
    if (area.left < view.left || area.top < view.top || area.right > view.right || area.bottom > view.bottom)
      frameArea(area, camera.scale);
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
    pan: ([x, y]) => look({ x: camera.x - x / camera.scale, y: camera.y - y / camera.scale }),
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
    const from =
      cursor ?? marks.party?.at ?? marks.stops?.at(-1) ?? hexAt(land.picture, [camera.x, camera.y]);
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
    [width, height] = [canvas.clientWidth, canvas.clientHeight];
    if (width) pending?.();
    if (width) pending = undefined;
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
      if (!camera.scale) return;
      const [[x, y], [besideX, besideY]] = [move([camera.x, camera.y]), move([camera.x + 1, camera.y])];
      cursor = undefined;
      look({ x, y, scale: camera.scale / Math.hypot(besideX - x, besideY - y) });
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
    /** @param {Point} hex Close enough for its neighbours to be tapped. */
    closeUp: (hex) =>
      whenSized(() => {
        const [x, y] = land ? centre(land.picture, hex) : [0, 0];
        look({ x, y, scale: ROOMY });
      }),
    /**
     * @param {Picture} picture What is drawn in place of the map on show, which may have secrets.
     * @returns {Promise<Blob | null>} The whole map with its marks, as a PNG.
     */
    snapshot(picture) {
      const drawn = landOf(picture);
      const whole = drawn.area;
      const [across, down] = [whole.right - whole.left, whole.bottom - whole.top];
      const size = Math.min(2 * ROOMY, LARGEST_PICTURE / Math.max(across, down));
      const sheet = h("canvas", { width: Math.ceil(across * size), height: Math.ceil(down * size) });
      const ink = /** @type {Pen} */ (sheet.getContext("2d"));
      ink.setTransform(size, 0, 0, size, -whole.left * size, -whole.top * size);
      ink.fillStyle = "#f5efe2";
      ink.fillRect(whole.left, whole.top, across + 1, down + 1);
      drawn.draw(ink, whole, size / 2);
      drawMarks(ink, picture, marks, whole, size / 2, true);
      return new Promise((resolve) => sheet.toBlob(resolve));
    },
  };
}
