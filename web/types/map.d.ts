// What the map's scripts keep of their own.

type Pen = CanvasRenderingContext2D;
type Land = ReturnType<typeof import("../js/map/land.js").createLand>;

/** An affine map as a canvas takes it: (x, y) goes to (ax + cy + e, bx + dy + f). */
type Affine = [a: number, b: number, c: number, d: number, e: number, f: number];

/** The user's own picture of a map, as a save names it. */
interface Backdrop {
  /** The id of the stored picture. */
  picture: string;
  /** From the picture's pixels to the plane of the hexes. */
  fit: Affine;
}

type LoadedBackdrop = ReturnType<typeof import("../js/map/backdrop.js").placed>;
/** A picture at its full size, and then at each half of that. */
type Pyramid = [ImageBitmap, ...HTMLCanvasElement[]];
/** What a backdrop has drawn on it: nothing, faint hexes, a bold grid, or each hex's terrain. */
type Overlay = "none" | "faint" | "grid" | "terrain";

/** What a party knows of each hex. */
interface Fog {
  /** As in `CampaignView.fog`. */
  levels: string;
  /** The players see nothing through it. The referee sees a veil. */
  players: boolean;
  pictured?: Point[];
}

interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** What is drawn over a map. */
interface Marks extends Partial<MapFigure>, Partial<CrawlMarks> {
  near?: Point[];
  /** A campaign's other parties. */
  others?: PartyListing[];
  outdated?: boolean;
  painted?: { hexes: Point[]; colour: string; line: boolean };
  cursor?: Point;
  /** While a picture is traced: the hexes given as examples, the points marked in the plane, and hexes' numbers. */
  ringed?: Point[];
  pins?: Point[];
  numbers?: [column: number, row: number, text: string][];
}
