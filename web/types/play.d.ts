// Saves, and play that is kept as a log.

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
  remarks?: string[];
  rolls?: string[];
}

interface PlayView {
  day: number;
  title: string;
  status?: string;
  tone?: string;
  tiles: Shown[];
  strip?: Strip;
  warnings: { text: string }[];
  timers: { number: number; name: string; text: string }[];
  map?: CrawlMarks;
  /** The players have none. */
  controls: PlayControls | null;
}

interface PlayControls {
  name: string | null;
  actions: PlayAction[];
  tools: PlayAction[];
  course: PlayForm | null;
  dice: boolean;
  lost: { text: string; headings: PlayAction[]; actions: PlayAction[] } | null;
  onward?: PlayAction | null;
  near?: Point[];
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
  /** Each choice's command is what it adds to the one that was sent. */
  question?: { title: string; text: string; choices: PlayAction[] };
  keep?: { name: string; body: Values; left_out: number };
  sheet?: { tables: ReferenceTable[]; rules: CitedRule[] };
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
  /** It would change nothing. */
  idle: boolean;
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
  handholds: string | null;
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
