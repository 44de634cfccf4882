// What the map's scripts keep of their own.

type Pen = CanvasRenderingContext2D;
type Land = ReturnType<typeof import("../js/map/land.js").createLand>;

interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** What is drawn over a map. */
interface Marks extends Partial<MapFigure>, Partial<CrawlMarks> {
  near?: Point[];
  outdated?: boolean;
  painted?: { hexes: Point[]; colour: string; line: boolean };
  cursor?: Point;
}
