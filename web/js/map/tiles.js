/** Keeps the land drawn in square tiles, so that panning only copies pixels. */

const SIDE = 256;
const MOST_KEPT = 160;
/** Milliseconds of a frame that may go to new tiles. The rest wait for the next, and the sketch stands in. */
const BUDGET = 8;

export function createTiles() {
  /** @type {Map<string, {canvas: HTMLCanvasElement, land: Land}>} In the order that they were last used. */
  const tiles = new Map();

  /** @type {(land: Land, area: Area, scale: number, density: number) => HTMLCanvasElement} */
  function render(land, area, scale, density) {
    const pixels = Math.round(SIDE * density);
    const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
    const pen = /** @type {Pen} */ (canvas.getContext("2d"));
    const size = pixels / (area.right - area.left);
    pen.setTransform(size, 0, 0, size, -area.left * size, -area.top * size);
    land.draw(pen, area, scale);
    return canvas;
  }

  return {
    clear: () => tiles.clear(),
    /**
     * Leaves the pen scaled to the map.
     * @param {Pen} pen
     * @param {Land} land
     * @param {Area} view
     * @param {number} scale
     * @param {number} density Device pixels to one of CSS.
     * @returns {boolean} Whether all of it is drawn.
     */
    draw(pen, land, view, scale, density) {
      const level = 2 ** (Math.ceil(Math.log2(scale) * 3) / 3);
      const [side, size, deadline] = [SIDE / level, scale * density, performance.now() + BUDGET];
      const toMap = () => pen.setTransform(size, 0, 0, size, -view.left * size, -view.top * size);
      let whole = true;
      for (let i = Math.floor(view.left / side); i * side < view.right; i += 1) {
        for (let j = Math.floor(view.top / side); j * side < view.bottom; j += 1) {
          const key = `${level} ${density} ${i} ${j}`;
          const area = { left: i * side, top: j * side, right: (i + 1) * side, bottom: (j + 1) * side };
          let tile = tiles.get(key);
          if (tile?.land !== land && performance.now() < deadline)
            tile = { canvas: render(land, area, level, density), land };
          whole &&= tile?.land === land;
          const [x, y] = [
            Math.round((area.left - view.left) * size),
            Math.round((area.top - view.top) * size),
          ];
          const width = Math.round((area.right - view.left) * size) - x;
          const height = Math.round((area.bottom - view.top) * size) - y;
          pen.resetTransform();
          if (tile) {
            tiles.delete(key);
            tiles.set(key, tile);
            pen.drawImage(tile.canvas, x, y, width, height);
            continue;
          }
          const gap = new Path2D();
          gap.rect(x, y, width, height);
          pen.save();
          pen.clip(gap);
          toMap();
          land.drawSketch(pen);
          pen.restore();
        }
      }
      for (const key of [...tiles.keys()].slice(0, -Math.ceil(MOST_KEPT / density))) tiles.delete(key);
      toMap();
      return whole;
    },
  };
}
