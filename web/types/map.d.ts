// Maps, and what is drawn on them.

type Point = [x: number, y: number];
type Pen = CanvasRenderingContext2D;
type Land = ReturnType<typeof import("../js/map/land.js").createLand>;

interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

interface Look {
  icon: string | null;
  place: string | null;
  known: boolean;
}

/** A map. `cells` has a character for each hex of the box, column by column: a space, or a key of `looks`. */
interface Picture {
  pointy: boolean;
  swapped: boolean;
  left: number;
  top: number;
  width: number;
  height: number;
  looks: Record<string, Look>;
  cells: string;
  lines: { kind: string | null; hexes: Point[] }[];
  labels: [x: number, y: number, text: string][];
}

interface MapReply {
  errors?: Problem[];
  picture: Picture;
  about: {
    notes: string[];
    unknown: string[];
    terrains: Option[];
    brushes: { words: string; label: string; icon: string | null; terrain: string }[];
    lines: Option[];
    places: Option[];
    middle: string;
    sheet: Field[];
  };
  terrain_words: Record<string, string>;
  text?: string;
  hex_size?: string | number | null;
}

/** A route on a map. A night is `at` so many steps along the path. */
interface MapFigure {
  kind: "map";
  stops: Point[];
  path: Point[];
  nights: Strip["nights"];
  reach: [x: number, y: number, day: number][];
  travellers: Values;
}

interface MapPlace {
  at: Point;
  toward: Point | null;
  done: number;
}

interface CrawlMarks {
  party: MapPlace;
  believed: MapPlace | null;
  trail: Point[];
  path: Point[];
  strayed: Point[];
}

/** What is drawn over a map. */
interface Marks extends Partial<MapFigure>, Partial<CrawlMarks> {
  near?: Point[];
  outdated?: boolean;
  painted?: { hexes: Point[]; colour: string; line: boolean };
  cursor?: Point;
}
