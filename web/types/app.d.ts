// The site and its pages, as the builder hands them over.

interface Game {
  key: string;
  name: string;
  icon: string;
  /** Only the home, about and reference pages carry these two, and the entries' questions. */
  summary?: string;
  credit?: string;
  /** Its calculators and other pages, in the order that they are offered. */
  entries: (Omit<Summary, "id"> & { id?: string })[];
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
  /** Its pack is the user's own as it once was. */
  earlier?: boolean;
  /** Its form came in an embed's link. */
  carried?: boolean;
  /** Why a pack was left out. */
  refused?: string;
}

/** Python's word on a good pack. */
interface Checked {
  game: string;
  name: string;
  changes: ReferenceTable | null;
  warnings: Problem[];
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
  /** Its control, if it can be switched. */
  field: Field | null;
  options: { key: string; label: string; text: string }[];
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
  leave?: (by: Arrival["by"]) => Promise<void> | void;
  /** Shows what it has again under another pack. */
  usePack?: (pack: string) => Promise<void>;
  /** A tap on its own tab does nothing, rather than start it afresh. */
  keepsState?: boolean;
}

/** How a page was reached. */
interface Arrival {
  /** By its address (a link, a reload, Back), or by a tap inside the app. */
  by: "address" | "tap";
  href: string;
  entry: Entry;
  /** Aborted once the page is left. */
  signal: AbortSignal;
}

/** What a step in the history holds besides its address. A link from elsewhere has none of it. */
interface Entry {
  /** The address holds the whole question, even if it is bare. */
  asked?: boolean;
  /** The pack in the address was the user's own at the time. */
  usual?: boolean;
  /** The id of the saved plan. */
  plan?: string;
  /** The options that are being tried, and the inputs without them. */
  trying?: { labels: string[]; lang: string; before: Values };
  /** Nothing had been changed since it was opened. */
  foreign?: boolean;
  /** Some inputs were yet to come from another calculator's answer. */
  awaits?: boolean;
}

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
