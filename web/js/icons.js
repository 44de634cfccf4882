/** Line drawings on a 24 × 24 grid. The games' tables name them. */

import { svg } from "./dom.js";

/** @type {Record<string, string>} */
const PATHS = {
  // Terrain
  plain: "M2 16h20M5 20h5m4 0h5M13 16a4 4 0 0 1 8 0M6 16v-3m-2 3-1-2m5 2 1-2",
  grass: "M3 20h18M7 20c0-4-1-6-3-8m3 8c0-5 1-9 3-12m6 12c0-6-1-10-3-14m3 14c0-4 2-7 5-9",
  fields: "M2 10h20M7 10 2 20m9-10L8 20m6-10 2 10m2-10 4 10M14 10V6l3-3 3 3v4",
  hills: "M1 19c3-9 8-11 13 0M11 13c4-9 9-5 12 6M1 19h22",
  mountain: "M1 20 9 5l5 9 3-5 6 11zM6.4 10 9 12l2.4-2",
  slope: "M2 20h20V5l-6 3-4 6zM15 16l2-2",
  cliff: "M21 21H10l1-5-2-4 2-4-1-5h11M3 21h7M15 8h3m-4 5h3m-1 4h2",
  rocks: "M2 20l2-8 6-4 5 4 1 8zM15 14l4-1 3 7h-6M10 8l-1 6 3 6",
  tree: "M12 22v-9m0 4 3-3M8 17a5 5 0 0 1-1.5-9 5.5 5.5 0 0 1 11 0A5 5 0 0 1 16 17",
  forest: "M8 3l4 6h-2l4 8H2l4-8H4zM8 17v4M14 9l3-4 3 5h-1l3 7h-8m3 0v4",
  palm: "M11 21c2-4 2-9 1-13M12 8C10 3 5 4 3 7m9 1c2-5 7-4 9-1m-9 1c-4-1-7 2-7 5m7-5c4-1 7 2 7 5M6 21h11",
  swamp: "M2 18q2.5 2 5 0t5 0 5 0 5 0M8 15V8m4 7V5m4 10c0-3 1-5 3-6M7.5 5v3h1V5zM11.5 2v3h1V2z",
  desert: "M2 20c5-7 9-7 14-2M10 21c4-4 8-6 12-5M14 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  snow: "M12 2v20M3.3 7l17.4 10M3.3 17 20.7 7M9 4l3 2 3-2M9 20l3-2 3 2",
  mud: "M3 15c0-3 4-3 6-3s3-2 7-1 6 4 3 6-6 2-9 2-7-1-7-4M8 16h3m3-1h2M8 8h.1M14 6h.1M19 8h.1",
  waves: "M2 7q2.5 2.5 5 0t5 0 5 0 5 0M2 12q2.5 2.5 5 0t5 0 5 0 5 0M2 17q2.5 2.5 5 0t5 0 5 0 5 0",
  river: "M8 2c-6 7 6 11-3 20M16 2c-5 7 8 11 0 20M12 11l1 3",
  rapids: "M2 18q2.5 2.5 5 0t5 0 5 0 5 0M3 13c3 0 3-8 9-8 3 0 4 2 4 3-4-1-5 5 0 5h5",
  thorns: "M3 20C7 9 15 16 21 4M6 15l-3-2m7 0 1 4m2-5-1-4m5 2 4 1m-2-4-3-2",
  whirl: "M12 12a2 2 0 1 1 2 2 4 4 0 1 1 4-4c0 6-4 9-8 8S3 13 4 9",
  road: "M9 3 4 21M15 3l5 18M12 5v2m0 4v2m0 4v3",
  bridge: "M2 8h20M2 8v10h4a6 6 0 0 1 12 0h4V8M6 8V5m6 3V5m6 3V5",
  cobbles: "M3 6h8v5H3zM14 6h7v5h-7zM3 14h4v5H3zM10 14h11v5H10z",
  wall: "M3 5h18v15H3zM3 10h18M3 15h18M9 5v5m6 0v5m-6 0v5",
  ruin: "M3 21h18M5 21V6l3 2 2-3v16M14 21v-8l3 1 2-3v10",
  house: "M3 11l9-8 9 8M5 10v11h14V10M10 13h4v4h-4z",
  door: "M3 21h18M6 21V9a6 6 0 0 1 12 0v12M14 13v2",
  city: "M3 21V6h2v2h2V6h2v6h6V6h2v2h2V6h2v15zM10 21v-3a2 2 0 0 1 4 0v3",
  tent: "M2 20h20M4 20 14 4M20 20 10 4M9 20l3-6 3 6",
  well: "M5 14h14v7H5zM7 14V7m10 7V7M4 8l8-5 8 5M12 7v4",
  grave: "M4 21h16M6 21V9a6 6 0 0 1 12 0v12M12 8v8m-3-5h6",
  // Travellers and their things
  boot: "M6 3h7v8l3 3c4 1 5 2 5 6H5c0-6 1-9 1-17M5 17h15M10 8h3",
  run: "M14 4a1.5 1.5 0 1 0 3 0 1.5 1.5 0 1 0-3 0M6 10l4-2 4 1 2 3h4M13 9l-3 6 4 2v5M10 15l-2 3H3",
  fall: "M3 6h6v15M3 21h18M13 5c4 1 5 6 5 12m-3-3 3 3 3-3",
  horse: "M6 21C5 12 8 6 13 5l1-3 2 4 5 7-2 2-5-2c0 3 1 5 3 8zM15 9h.1",
  horseshoe: "M4 21h4C4 10 9 7 12 7s8 3 4 14h4c4-13-3-18-8-18S0 8 4 21",
  camel: "M4 21v-8c0-2 2-6 4.5-6S11 11 14 11c2 0 2-3 2-7h3l3 2-1 1h-2c0 6-2 8-5 8v6M8 21v-6h6",
  paw: "M7 18c0-3 3-6 5-6s5 3 5 6-4 1-5 1-5 2-5-1M4 9v3M9 5v3m6-3v3m5 1v3",
  claw: "M10 3C6 8 4 12 3 17M16 3C11 9 9 14 8 21M21 7c-4 4-6 8-7 13",
  wing: "M3 20C4 10 12 4 22 4c-1 4-4 5-7 6h4c-2 4-5 4-8 5h3c-3 3-7 2-10 2",
  boat: "M2 13c5 2 15 2 20 0-1 5-4 6-10 6S3 18 2 13M17 3l-6 11",
  pack: "M9 7 7 3h10l-2 4M9 7h6c4 3 6 7 5 11-1 3-15 3-16 0-1-4 1-8 5-11",
  berry:
    "M4 16a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 15a4 4 0 1 0 8 0 4 4 0 1 0-8 0M8 12c0-4 2-7 5-9 0 3 1 5 3 8M13 3h6",
  bow: "M5 3c11 0 16 5 16 16zM4 20 19 5m-4 0h4v4",
  swords: "M4 3l14 14m-3 2 5-5m-2 3 3 4M20 3 6 17m3 2-5-5m2 3-3 4",
  shield: "M12 3l8 3c0 8-2 12-8 15C6 18 4 14 4 6z",
  flask: "M9 3h6m-5 0v6l-5 9c-1 2 0 3 2 3h10c2 0 3-1 2-3l-5-9V3M7 15h10",
  compass: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M16 8l-2.5 5.5L8 16l2.5-5.5z",
  ruler: "M2 8h20v8H2zM6 8v3m4-3v4m4-4v3m4-3v4",
  d12: "M12 2l6 2 4 5v6l-4 5-6 2-6-2-4-5V9l4-5zM12 7l5 3.5-2 6H9l-2-6zM12 7V2m5 8.5L22 9m-7 7.5 3 3.5m-9-3.5L6 20m1-9.5L2 9",
  die: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.1M12 12h.1m3.4 3.5h.1M15.5 8.5h.1M8.5 15.5h.1",
  grid: "M3 3h18v18H3zM9 3v18m6-18v18M3 9h18M3 15h18",
  // Light and the elements
  sun: "M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.5 1.5m11 11L19 19M5 19l1.5-1.5m11-11L19 5",
  dusk: "M2 17h20M7 17a5 5 0 0 1 10 0M12 6v2M4 10l2 1.5M20 10l-2 1.5M8 21h8",
  moon: "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  blind: "M2 9c5 8 15 8 20 0M12 15v4m-6-6-2 3m14-3 2 3",
  flame: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 2-4 3-6l2 3c2-3 1-6 2-10",
  drop: "M12 3c3 4 7 8 7 12a7 6.5 0 0 1-14 0c0-4 4-8 7-12",
  wind: "M2 9h10a3 3 0 1 0-3-3M2 13h17a3 3 0 1 0-3-3M4 17h9a2.5 2.5 0 1 1-2.5 2.5",
  sparkles: "M10 5l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v5m-2.5-2.5h5",
  burst: "M12 2l2 6 6-3-3 6 5 3-6 1 1 6-5-4-5 4 1-6-6-2 5-2-3-6 6 3z",
  star: "M12 3l2.7 6 6.3.6-4.8 4.4 1.4 6.5L12 17l-5.6 3.5L7.8 14 3 9.6 9.3 9z",
  // Controls
  contrast: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 3v18m0-14 4-3m-4 8 7-5.5M12 17l9-6.5",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  share: "M12 15V3M8 7l4-4 4 4M6 11H5v10h14V11h-1",
  open: "M14 4h6v6m0-6-9 9M18 14v6H4V6h6",
  copy: "M9 9h12v12H9zM5 15H3V3h12v2",
  undo: "M8 5 3 10l5 5M3 10h12a5 5 0 0 1 0 10h-3",
  check: "M5 13l4 4L19 7",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  next: "M9 6l6 6-6 6",
  warning: "M12 3l10 18H2zM12 10v5m0 3h.1",
};

/** @param {string | null | undefined} name */
export function icon(name) {
  if (!name || !Object.hasOwn(PATHS, name)) return null;
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );
}
