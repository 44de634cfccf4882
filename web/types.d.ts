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
  kind: "number" | "flag" | "choice" | "text" | "list";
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
  kind?: "reminder" | "warning";
}

interface Answer {
  values: Values;
  rolls: { name: string; sides: number; faces: number[] }[];
  needs: { name: string; sides: number; count: number }[];
  steps: Step[];
  rulings: { name: string; rule: string; text: string; choice?: string | number }[];
  inputs: Values;
  display: { values: Shown[]; dice: Record<string, { label: string; die: string }> };
}

interface Problem {
  field: string;
  message: string;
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
}

interface Game {
  key: string;
  name: string;
  summary: string;
  icon: string;
  credit: string;
  calculators: Summary[];
}

interface Page {
  view: string;
  route: string;
  title: string;
  game?: Game;
}

interface HomePage extends Page {
  games: Game[];
}

interface CalculatorPage extends Page {
  game: Game;
  form: Form;
  answer: Answer;
  rules: Record<string, string>;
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
  leave?: () => void;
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
  runtime: RuntimeConfig;
}

/** The little of MediaWiki's own script that the gadget uses. */
declare const mw: {
  loader: { load(url: string): void };
  hook(name: string): {
    add(handler: (content: { find(selector: string): { get(): HTMLElement[] } }) => void): void;
  };
};
