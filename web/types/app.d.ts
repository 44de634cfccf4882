// The site and its pages, as the builder hands them over.

interface Game {
  key: string;
  name: string;
  icon: string;
  /** Only the home, about and reference pages carry these two, and the entries' questions. */
  summary?: string;
  credit?: string;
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
  /** Their own names, by their codes. */
  languages: Record<string, string>;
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

interface GamePage extends Page {
  game: Game;
}
