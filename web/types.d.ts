// The JSON that Python and the site builder hand to the page.

type Cases = Record<string, unknown[]>[];
type Values = Record<string, any>;

interface Option {
  key: string;
  label: string;
  icon?: string;
  when?: Cases;
}

interface Field {
  name: string;
  kind: "number" | "flag" | "choice" | "text" | "list" | "several" | "hex" | "map" | "words";
  label: string;
  default: any;
  default_when?: Cases;
  help?: string;
  icon?: string;
  when?: Cases;
  rare?: boolean;
  shared?: boolean;
  options?: Option[];
  low?: number;
  high?: number;
  above_low?: boolean;
  whole?: boolean;
  step?: number;
  unit?: string;
  units?: Option[];
  least?: number;
  lines?: boolean;
  several?: boolean;
  fixed?: boolean;
  longest?: number;
  fields?: Field[];
  title?: string;
  add?: string;
  most?: number;
}

interface Summary {
  id: string;
  route: string;
  title: string;
  question: string;
  icon: string;
}

interface Form extends Summary {
  plan: boolean;
  on_map: boolean;
  launch: string | null;
  inputs: Field[];
  rulings: Field[];
  dice: { name: string; label: string; sides: number; count: number }[];
}

interface Worded {
  text: string;
  unit?: string;
  tone?: string;
  icon?: string;
}

interface Bar extends Worded {
  key: string;
  share: number;
  percent: string;
  chance?: string;
}

interface Shown extends Worded {
  name: string;
  label: string;
  exact?: string;
  aside?: string;
  shared?: boolean;
  chart?: "rows" | "columns" | "meter";
  bars?: Bar[];
}

interface Step {
  rule: string;
  text: string;
  kind?: "reminder" | "warning" | "house";
}

interface Answer {
  values: Values;
  rolls: { name: string; sides: number; faces: number[] }[];
  needs: { name: string; sides: number; count: number }[];
  steps: Step[];
  rulings: { name: string; rule: string; text: string; choice?: string | number }[];
  inputs: Values;
  display: { values: Shown[]; figures: Figure[]; dice: Record<string, { label: string; die: string }> };
}

interface Problem {
  field: string;
  message: string;
  line?: number;
}

interface Reply {
  answer?: Answer;
  errors?: Problem[];
  inputs?: Values;
}

/** All that a calculator's link holds. Anything at its default is left out. */
interface Question {
  inputs: Values;
  dice: Record<string, string>;
  rulings: Values;
  seed?: string;
  /** The saved map that a route is on. */
  id?: string;
}

interface Game {
  key: string;
  name: string;
  summary: string;
  icon: string;
  credit: string;
  /** Its calculators and other pages, in the order that they are offered. */
  entries: Omit<Summary, "id">[];
}

interface Page {
  view: string;
  route: string;
  title: string;
  game?: Game;
  /** The text of the pack that the page is under, and its name. Only a page that can have a pack has these. */
  pack?: string | null;
  house?: string | null;
  /** The pack that the site was built with, the one that the user would have without a link, and a link's. */
  built?: string;
  usual?: string;
  guest?: string;
  /** Why a pack was left out. */
  refused?: string;
}

/** Python's word on a good pack. */
interface Checked {
  game: string;
  name: string;
  changes: ReferenceTable | null;
  forms: Form[];
  trial: { calculator: string; inputs: Values };
}

interface HomePage extends Page {
  games: Game[];
}

interface CalculatorPage extends Page {
  game: Game;
  form: Form;
  answer: Answer | null;
  rules: Record<string, string>;
  /** The example, on a route's page. */
  map?: MapReply;
}

interface ReferenceTable {
  key: string;
  title: string;
  head: string[];
  rows: string[][];
  icons: (string | null)[];
}

interface ReferenceRuling {
  name: string;
  label: string;
  text: string;
  switchable: boolean;
  options: { label: string; text: string; chosen: boolean }[];
}

interface ReferenceRule {
  id: string;
  label: string;
  text: string;
  source: string | null;
  rulings: ReferenceRuling[];
}

interface ReferencePage extends Page {
  game: Game;
  topics: { key: string; label: string; source: string; tables: ReferenceTable[]; rules: ReferenceRule[] }[];
}

/** What a module in `js/views/` returns from `mount(page, arrival)`. */
interface View {
  element: HTMLElement;
  /** Back or Forward changed the address, but not the page. */
  restore?: () => void;
  leave?: () => Promise<void> | void;
  /** Shows what it has again under another pack. */
  usePack?: (pack: string) => Promise<void>;
  /** A tap on its own tab does nothing, rather than start it afresh. */
  keepsState?: boolean;
}

/** How a page was reached: by its address (a link, a reload, Back), or by a tap inside the app. */
type Arrival = "address" | "tap";

interface RuntimeConfig {
  loader: string;
  engine: string;
  wasm: string;
  stdlib: string;
  extras: string;
  micropip: string;
  pyyaml: string;
  bytes: number;
  lock: unknown;
}

interface Site {
  root: string;
  app: string;
  url: string | null;
  languages: string[];
  /** By kind and game, the route that opens a save. */
  saves: Record<string, Record<string, string>>;
  runtime: RuntimeConfig;
}

/** The little of MediaWiki's own script that the gadget uses. */
declare const mw: {
  loader: { load(url: string): void };
  hook(name: string): {
    add(handler: (content: { find(selector: string): { get(): HTMLElement[] } }) => void): void;
  };
};

/** A picture of a route. Places along it are shares of its length. */
interface Strip {
  kind: "strip";
  title: string;
  legs: { label: string; icon: string | null; text: string; share: number }[];
  nights: { day: number; at: number; rest: boolean }[];
  pins?: { at: number; label: string; believed?: boolean }[];
}

/** Inputs to set, and inputs to set on each item of a list. */
interface Change {
  inputs: Values;
  each: Record<string, Values>;
}

interface FigureTable {
  kind: "table";
  name: string;
  title: string;
  head: string[];
  rows: string[][];
  numbers?: number[];
  changes?: (Change | null)[];
}

type Point = [x: number, y: number];
type Pen = CanvasRenderingContext2D;
type Land = ReturnType<typeof import("./js/map/land.js").createLand>;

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
  near: Point[];
}

/** What is drawn over a map. */
interface Marks extends Partial<MapFigure>, Partial<CrawlMarks> {
  outdated?: boolean;
  painted?: { hexes: Point[]; colour: string; line: boolean };
  cursor?: Point;
}

type Figure = Strip | FigureTable | MapFigure;

/** A plan, expedition, game or party, as it is stored. See docs/saves.md. */
interface Saved {
  version: number;
  id: string;
  revision: number;
  updated: number;
  kind: "plan" | "expedition" | "hexcrawl" | "map" | "table" | "party" | "pack";
  game: string;
  name: string;
  body: any;
}

interface PlayAction {
  label: string;
  icon: string;
  command: Values;
  primary: boolean;
  rolls_itself?: boolean;
}

interface PlayForm {
  title: string;
  fields: Field[];
  values: Values;
}

interface PlayNeed {
  name: string;
  label: string;
  die: string;
  sides: number;
  count: number;
}

interface PlayEntry {
  day: number;
  title?: string;
  icon: string;
  text: string;
  tone?: string;
  secret?: boolean;
  lines?: string[];
  secrets?: string[];
  rolls?: string[];
}

interface PlayView {
  day: number;
  title: string;
  status?: string;
  tone?: string;
  tiles: Shown[];
  strip?: Strip;
  warnings: { text: string; action?: PlayAction }[];
  actions: PlayAction[];
  tools?: PlayAction[];
  timers: { name: string; text: string; end: Values | null }[];
  course: PlayForm | null;
  dice?: boolean;
  map?: CrawlMarks;
  hint?: string;
  onward?: PlayAction | null;
  headings?: { label: string; choices: PlayAction[]; others: PlayAction[] };
}

interface Board {
  view: PlayView;
  journal: PlayEntry[];
  earlier: boolean;
  cursor: number;
  undo: number | null;
  redo: number | null;
}

interface PlayReply extends Partial<Board> {
  events?: Values[];
  errors?: Problem[];
  form?: PlayForm;
  needs?: PlayNeed;
  picture?: Picture;
  house?: string | null;
  objection?: { text: string; rule: CitedRule };
  keep?: { name: string; body: Values };
  sheet?: { tables: ReferenceTable[]; rules: CitedRule[] };
}

interface GamePage extends Page {
  game: Game;
}

interface CitedRule {
  id: string;
  label: string;
  text: string;
}

interface TableTest {
  test: string;
  label: string;
  prompt: string;
  target: number | null;
  allowed: boolean;
}

interface TableFigure {
  number: number;
  name: string;
  hit_points: number;
  playing: boolean;
  piece: number | null;
  place: string;
  icon: string;
  marks: string[];
  to_edge: string | null;
  facts: Shown[];
  tests: TableTest[];
  actions: PlayAction[];
}

interface TablePiece {
  number: number;
  name: string;
  icon: string;
  tile: string;
  burning: boolean;
  about: string;
  fire: PlayAction;
}

interface TableView {
  round: number;
  ended: boolean;
  setting: string[];
  ground: string;
  placing: { text: string; action?: PlayAction };
  warnings: string[];
  parties: { name: string; figures: TableFigure[] }[];
  tiles: string[];
  pieces: TablePiece[];
  kinds: Option[];
  layout: Record<string, string>;
  owed: { number: number; name: string; text: string; action?: PlayAction }[];
  sides: number;
}

/** Sends a command, asks for whatever it needs, and shows what came of it. */
type Do = (command: Values) => Promise<void>;
