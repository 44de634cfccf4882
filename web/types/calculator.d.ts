// Forms, questions and answers, as Python hands them over.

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
  suggested?: { value: number | string; when: Cases };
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

type Figure = Strip | FigureTable | MapFigure;
