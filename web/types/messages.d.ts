// Made by `uv run python -m farstride_site.typescript` from py/farstride/messages/. Don't edit it.
// biome-ignore-all format: it is generated

// answers.py: A question to a calculator, and its answer. `docs/api.md` says what the keys mean to programs.

/** A question to a calculator. */
interface AnswerRequest {
  calculator: string;
  inputs?: Values;
  dice?: Values;
  seed?: string | number | null;
  rulings?: Values;
  pack?: string | null;
  lang?: string;
}

/** A value in words. */
interface Worded {
  text: string;
  unit?: string;
  tone?: string;
  icon?: string;
}

/** One outcome in a chart of odds. */
interface Bar extends Worded {
  key: string;
  share: number;
  percent: string;
  chance?: Exact | number;
}

/** One of an answer's values as people read it. A certain one is `exact`, and any other has a `chart`. */
interface Shown extends Worded {
  name: string;
  label: string;
  exact?: string;
  aside?: string;
  /** It carries over to the input of the same name in the game's other calculators. */
  shared?: boolean;
  chart?: "rows" | "columns" | "meter";
  bars?: Bar[];
}

/** What a die is for, and how it is written, such as `d6`. */
interface ShownDie {
  label: string;
  die: string;
}

/** An answer as the page shows it. */
interface Display {
  values: Shown[];
  figures: Figure[];
  dice: Record<string, ShownDie>;
}

/** Dice whose faces were used. */
interface Roll {
  name: string;
  sides: number;
  faces: number[];
}

/** Dice that are still to be rolled. */
interface Need {
  name: string;
  sides: number;
  count: number;
}

/** One line of the working. */
interface Step {
  rule: string;
  text: string;
  kind?: "reminder" | "warning" | "house";
  /** The figure of the book that a house rule changes. */
  path?: string;
}

/** A ruling that an answer rests on. */
interface UsedRuling {
  name: string;
  rule: string;
  text: string;
  /** The choice in force, if the ruling can be switched. */
  choice?: Exact;
}

/** What is certain, the odds of the rest, and the working. */
interface Answer {
  values: Values;
  odds: Record<string, Values>;
  rolls: Roll[];
  needs: Need[];
  steps: Step[];
  rulings: UsedRuling[];
  inputs: Values;
  display: Display;
}

/** The answer, or else every input's problem along with the inputs that could be read. */
interface Reply {
  answer?: Answer;
  errors?: Problem[];
  inputs?: Values;
}

// basics.py: The small parts that many messages are made of.

/** A text. Python builds it as anything that a `Language` can say, and `worded` makes it a string. */
type Words = string;

/** JSON whose keys are declared elsewhere: a calculator's inputs or values, a command, or an event. */
type Values = Record<string, any>;

/** A whole number, or a fraction written like `15/2`. */
type Exact = number | string;

/** What is wrong with one part of a request. */
interface Problem {
  field: string;
  message: string;
  /** The line of the pack or the map that it is on. */
  line?: number | null;
}

// campaign.py: A campaign: a hex's entry, the fog, the parties, and the key as it is searched and imported.

/** A paragraph of a landmark, one hidden thing or one secret. It may have a little Markdown. */
interface CardLine {
  layer: string;
  label: Words;
  text: string;
  /** The party knows it. */
  known: boolean;
  reveal?: PlayAction;
}

/** What there is to say of one hex. */
interface HexCard {
  hex: string;
  at: Point;
  title: Words;
  /** How well the party knows it, and for the referee its region. */
  about: Words[];
  lines: CardLine[];
  actions: PlayAction[];
}

/** One of a campaign's parties. */
interface PartyListing {
  number: number;
  name: Words;
  /** Its day, its date and its true hex. */
  where: Words;
  at: Point;
  played: boolean;
}

/** What only the referee is shown of a campaign. */
interface RefereesCampaign {
  /** The map's picture must be asked for again whenever this changes. */
  edition: number;
  shared: boolean;
  parties: PartyListing[];
}

/** What a map adds to an expedition's view. */
interface CampaignView {
  /** Which party is played. */
  number: number;
  /** The party's name, if there are several. */
  party: Words | null;
  /** Empty without fog. Otherwise a digit for each of the picture's cells, from 0 for unknown to 4 for searched. */
  fog: string;
  here: HexCard;
  /** What today has brought from the key, apart from the landmark that is `here`. */
  finds: Words[];
  referee?: RefereesCampaign;
  /** The players' own map. */
  picture?: Picture;
  /** Under fog, the only hexes in which the players may be shown the map's own picture. */
  pictured?: Point[];
}

/** A keyed hex, in a list. */
interface KeyListing {
  hex: string;
  at: Point;
  name: string;
  glimpse: string;
}

/** The first hexes that a search of the key has found. */
interface KeyMatches {
  count: Words;
  hexes: KeyListing[];
}

/** What importing some files would do. */
interface KeyReport {
  summary: Words;
  empty: boolean;
  remarks: Words[];
  /** How many of its hexes have entries already, if any do. */
  again: Words | null;
  /** The first of the landmarks, for the referee to check before the players see them. */
  public: KeyListing[];
  unplaced: Words[];
  /** The layer that their text with no label is taken for, if they have any. */
  unlabelled: string;
}

/** Every hex that the party knows anything of besides its terrain. */
interface PlayersNotes {
  cards: HexCard[];
  /** The inputs of a route on the party's own map. */
  route: Values | null;
}

// controls.py: The buttons, counts and forms that every kind of saved play is shown with.

/** A button, and the command that it sends. */
interface PlayAction {
  label: Words;
  icon: string | null;
  command: Values;
  primary: boolean;
  /** How long it takes, in the game's own turns. */
  time?: Words;
  /** It never asks for the table's own dice. */
  rolls_itself?: boolean;
}

/** A count, such as the rations that are left. */
interface Tile {
  name: string;
  label: Words;
  exact: string;
  text: Words | number;
  unit: Words | null;
  tone: string | null;
  aside?: Words;
}

/** A form to fill in, and the values that it starts with. */
interface PlayForm {
  title: string;
  fields: Field[];
  values: Values;
  /** It sets up a roll, which the table may make with its own dice. */
  rolls?: boolean;
}

/** A form. Python builds it as a `log.tools.Form`, and `reply_to` describes that. */
type FormToFill = PlayForm;

// expedition.py: What the referee or the players see of an expedition.

/** Something that the party must see to, such as food that runs low. */
interface PlayWarning {
  text: Words;
}

/** Something that ends after some days. */
interface PlayTimer {
  number: number;
  name: string;
  text: Words;
}

/** A place on a map: a hex, and the share of the step toward the next one that is `done`. */
interface MapPlace {
  at: Point;
  toward: Point | null;
  done: number;
}

/** The party and its way, to be drawn over the map. */
interface CrawlMarks {
  party: MapPlace;
  /** Where a lost party thinks that it is. */
  believed: MapPlace | null;
  trail: Point[];
  path: Point[];
  strayed: Point[];
}

/** What the referee must decide for a lost party. */
interface LostControls {
  text: Words;
  headings: PlayAction[];
  actions: PlayAction[];
}

/** What the referee can do next. */
interface PlayControls {
  /** What a new save might be called. */
  name: Words | null;
  /** Which day, or which part of it, the actions are for. */
  heading: Words;
  actions: PlayAction[];
  tools: PlayAction[];
  /** What the party can do about the day's events, such as flee from what it has met. */
  responses: PlayAction[];
  /** The choices for the next day. */
  course: FormToFill | null;
  /** The table may roll its own dice. */
  dice: boolean;
  lost: LostControls | null;
  /** On a map, the button that goes on along the way. */
  onward?: PlayAction | null;
  /** On a map, those of the `actions` that stand beside it. */
  at_hand?: PlayAction[];
  /** On a map, the hexes around the party. */
  near?: Point[];
}

/** Where an expedition stands: its counts, its warnings, and its marks on the route or the map. */
interface Standing {
  day: number;
  title: Words;
  status: Words | null;
  tone: string | null;
  /** The date, the weather and the time of day, as far as the game has those. */
  today: Words[];
  tiles: Tile[];
  warnings: PlayWarning[];
  timers: PlayTimer[];
  strip?: Strip;
  map?: CrawlMarks;
}

/** An expedition as one audience sees it. The players have no controls. */
interface PlayView extends Standing {
  controls: PlayControls | null;
  campaign?: CampaignView;
}

// figures.py: The pictures and tables that go with an answer.

/** One leg in the picture of a route. */
interface StripLeg {
  label: Words;
  icon: string | null;
  text: Words;
  share: number;
}

/** Where a day ends: at a share of a strip's length, or so many steps along a path on a map. */
interface Night {
  day: number;
  at: number;
  rest: boolean;
}

/** Where on a strip the party is, or believes that it is. */
interface Pin {
  at: number;
  label: Words;
  believed?: boolean;
}

/** A picture of a route as a line. Places along it are shares of its length. */
interface Strip {
  kind: "strip";
  title: Words;
  legs: StripLeg[];
  nights: Night[];
  pins?: Pin[];
}

/** Inputs to set, and inputs to set on each item of a list. */
interface Change {
  inputs: Values;
  each: Record<string, Values>;
}

/** A table under an answer, such as the itinerary. */
interface FigureTable {
  kind: "table";
  name: string;
  title: Words;
  head: Words[];
  rows: Words[][];
  /** The columns that hold numbers. */
  numbers?: number[];
  /** For each row, the change to the inputs that tries it. */
  changes?: (Change | null)[];
}

/** A route, and the hexes within reach, to be drawn over the map. */
interface MapFigure {
  kind: "map";
  stops: Point[];
  path: Point[];
  nights: Night[];
  /** The column and row of each hex within reach, and the day on which it is reached. */
  reach: [number, number, number][];
  /** The inputs that describe the party, which a journey over the same legs would take. */
  travellers: Values;
}

type Figure = Strip | FigureTable | MapFigure;

// forms.py: Forms: what a calculator asks for, and how each input is drawn.

/** A condition. It holds if, in any one case, every named input has one of the listed values. */
type Cases = Record<string, unknown[]>[];

type FieldKind = "number" | "flag" | "choice" | "text" | "list" | "several" | "hex" | "map" | "words";

/** One of the things that can be chosen. */
interface Option {
  key: string;
  label: string;
  icon?: string | null;
  /** It is offered only while this holds. */
  when?: Cases;
}

/** The value that a form moves an untouched number to while a condition holds. */
interface Suggested {
  value: Exact;
  when: Cases;
}

/** The parts of an input's description that only some kinds of input have. */
interface FieldDetails {
  low?: number;
  high?: number;
  /** The number must be more than `low`. */
  above_low?: boolean;
  whole?: boolean;
  step?: number;
  unit?: string;
  /** The units that a distance may be typed in, with the game's own first. */
  units?: Option[];
  suggested?: Suggested;
  /** A flag is on by default while this holds. */
  default_when?: Cases;
  options?: Option[];
  /** There is nothing to choose, so the form leaves it out. */
  fixed?: boolean;
  longest?: number;
  /** A text may have more than one line. */
  lines?: boolean;
  /** More than one hex may be given. */
  several?: boolean;
  /** The inputs of each item of a list. */
  fields?: Field[];
  /** What one item of a list is called. */
  title?: string;
  /** The label of the button that adds an item. */
  add?: string;
  least?: number;
  most?: number;
}

/** One input of a form. */
interface Field extends FieldDetails {
  name: string;
  kind: FieldKind;
  label: string;
  default: any;
  help?: string;
  icon?: string;
  /** The form hides the input unless this holds. */
  when?: Cases;
  /** The form folds the input away. */
  rare?: boolean;
  /** Its value carries over to the game's other calculators. */
  shared?: boolean;
}

/** All that the page needs to draw a calculator's form. */
interface Form {
  id: string;
  title: string;
  question: string;
  icon: string;
  /** Its inputs can be saved as a named plan. */
  plan: boolean;
  on_map: boolean;
  /** The label of a button that starts an expedition from its inputs. */
  launch: string | null;
  inputs: Field[];
  rulings: Field[];
}

/** Dice that a calculator may roll. */
interface DescribedDie {
  name: string;
  label: string;
  sides: number;
  count: number;
}

/** A value that a calculator gives. */
interface DescribedValue {
  name: string;
  kind: string;
  label: string;
  choices?: string[];
  unit?: string;
  /** What it means when the value is null. */
  none?: string;
}

/** A calculator as it is described to programs: its form, its dice and its values. */
interface Description extends Form {
  dice: DescribedDie[];
  values: DescribedValue[];
}

// maps.py: Hex maps: what the page asks to have opened or painted, and what it is given to draw.

/** A column and a row, or an x and a y. */
type Point = [number, number];

/** Which map to open, and what to do to it. With no `map`, `file`, `sheet` or `traced` it is the example. */
interface MapChoice {
  /** A map's text, or a saved map. */
  map?: unknown;
  /** A map's file, in base64. */
  file?: string;
  /** The answers to the `choices` that the file leaves open. */
  read_as?: Values;
  /** The inputs of a blank map. */
  sheet?: Values;
  /** A map traced from a picture: its layout, its `hex_size`, and its `grounds` with their hexes. */
  traced?: Values;
  /** A stroke of a brush. */
  edit?: Values;
  /** More matches of the map's words to terrains. */
  terrain_words?: Values;
  /** The map's text is wanted even if it has not changed. */
  export?: boolean;
}

/** A map, to be read in one game's terms. */
interface MapRequest extends MapChoice {
  game: string;
  pack?: string | null;
  lang?: string;
  /** What only the referee may see is wanted too. */
  referee?: boolean;
}

/** How a kind of hex is drawn. */
interface Look {
  icon: string | null;
  place: string | null;
  known: boolean;
}

/** A road, a river or another line across the map. */
interface DrawnLine {
  kind: string | null;
  hexes: Point[];
}

/** A map as the page draws it. */
interface Picture {
  pointy: boolean;
  swapped: boolean;
  left: number;
  top: number;
  width: number;
  height: number;
  looks: Record<string, Look>;
  /** A character for each hex of the box, column by column: a space, or a key of `looks`. */
  cells: string;
  lines: DrawnLine[];
  labels: [number, number, string][];
  /** The hexes that have an entry to read. */
  keyed?: Point[];
}

/** A kind of ground to paint: the words that it writes, and the terrain that they mean in this game. */
interface GroundBrush {
  words: string;
  label: string;
  icon: string | null;
  terrain: string;
}

/** One of the referee's notes, under its hex and title. */
interface RefereeNote {
  heading: string;
  text: string;
}

/** What the page says about a map, and the tools that it offers for it. */
interface AboutMap {
  /** What a file that has just been opened had that doesn't count. The saved map keeps these. */
  left_out: Words[];
  /** What may have been misread in it, by line. */
  doubts: Words[];
  /** How it was read. */
  notes: Words[];
  /** What only the referee is told. */
  of_secrets: Words[];
  /** What to know before the map is exported as text. */
  of_export: Words[];
  referee_notes: RefereeNote[];
  /** The map's words that mean no terrain. */
  unknown: string[];
  terrains: Option[];
  brushes: GroundBrush[];
  lines: Option[];
  places: Option[];
  /** The hex that a route starts from until it is moved. */
  middle: string;
  /** The form for a blank map. */
  sheet: Field[];
}

/** An opened map. It has its `text` and `hex_size` if the map is new, changed or exported. */
interface MapReply {
  picture: Picture;
  about: AboutMap;
  terrain_words: Record<string, string>;
  /** What a file leaves open, if the request had no `read_as`. The reply is then for their defaults. */
  choices?: Field[];
  text?: string;
  hex_size?: string | number | null;
}

// operations.py: The calls that the page can make.

/** By the name of each operation, its request and its reply. */
interface Operations {
  answer: [AnswerRequest, Reply];
  play: [PlayRequest, PlayReply];
  map: [MapRequest, MapReply];
  page: [PageRequest, PagePart];
  pack: [PackRequest, Checked | Unusable];
  trial: [PackRequest, Trials];
  edit: [EditRequest, Edited];
}

/** The reply to a request of any operation that has something wrong with it. */
interface Refusal {
  errors: Problem[];
}

/** The reply to a request that needs a module which the worker must fetch first. */
interface Missing {
  missing: string | null;
}

// packs.py: Checking and editing a pack of house rules, or a game of one's own.

/** The text of a pack to check. */
interface PackRequest {
  pack: string;
  lang?: string;
}

/** A fault or a doubt in a pack's text. */
interface Slip extends Problem {
  /** The whole text as it was probably meant. */
  repaired?: string;
}

/** One thing that a pack changes, with the path of its form. */
interface PackChange {
  path: string;
  what: string;
  before: string;
  after: string;
}

/** The way to another form. */
interface Adding {
  path: string;
  label: string;
}

/** A row or a figure, with its present values in words. */
interface SectionEntry extends Adding {
  summary: string;
  changed: boolean;
}

/** A table or a group of figures. */
interface Section {
  key: string;
  title: string;
  entries: SectionEntry[];
  adding: Adding | null;
}

/** A pack that can be used: what it changes, its likely slips, and all that its forms can change. */
interface Checked {
  game: string;
  name: string;
  /** A game of one's own has no book to differ from. */
  changes: PackChange[] | null;
  /** It changes nothing, and has no notes. */
  is_idle: boolean;
  warnings: Slip[];
  sections: Section[];
  adding: Adding[];
}

/** A pack that can't be used. */
interface Unusable {
  fault: Slip;
}

/** A question to a calculator. */
interface Trial {
  calculator: string;
  inputs: Values;
}

/** The calculators to try a pack in, and a question to begin with. */
interface Trials {
  forms: Description[];
  trial: Trial;
  /** The pack changes what is shown of that question's answer. */
  differs: boolean;
}

/** Opens the form at a path, saves it, or takes its part out. The path `new` starts a pack. */
interface EditRequest {
  game: string;
  /** With none, house rules are begun. */
  pack: string | null;
  action: "open" | "save" | "remove";
  path: string;
  values?: Values;
  lang?: string;
}

/** The form for one part of a pack. Each field's default is its present value. */
interface PartForm {
  title: string;
  about: string;
  fields: Field[];
  links: Adding[];
  /** The label of the button that takes the part out of the pack, if it is in it. */
  removal: string | null;
}

/** The form that was asked for, or else the pack's text after the edit. */
interface Edited {
  form?: PartForm;
  pack?: string;
  game?: string;
  name?: string;
}

// pages.py: What each page carries, so that it can be drawn before Python has started.

/** One of a game's pages. A calculator has an `id`. */
interface GameEntry {
  route: string;
  icon: string;
  title: string;
  question?: string;
  id?: string;
  /** The heading that it is under, in a game that has too many pages for one row. */
  group?: string;
}

/** A game. Its summary, its credit and its entries are carried only by the pages that show them. */
interface Game {
  key: string;
  name: string;
  icon: string;
  summary?: string;
  credit?: string;
  /** Its pages, in the order that they are offered. */
  entries: GameEntry[];
}

/** A request for the part of a game's page that depends on the pack. */
interface PageRequest {
  game: string;
  /** The last part of the page's route. */
  name: string;
  pack?: string | null;
  lang?: string;
}

/** The text of the pack that a page is under, and that pack's name. */
interface PackPart {
  pack: string | null;
  house: string | null;
}

/** What a pack can change on a calculator's page. */
interface CalculatorPart extends PackPart {
  form: Form;
  /** The answer to the form's defaults, if they have one. */
  answer: Answer | null;
  /** Each rule's label, by its id. */
  rules: Record<string, string>;
  /** The example map, on a route's page. */
  map: MapReply | null;
}

/** What a pack can change on a reference page. */
interface ReferencePart extends PackPart {
  topics: ReferenceTopic[];
}

type PagePart = CalculatorPart | ReferencePart | PackPart;

/** What every page has. */
interface PageHead {
  /** The module in `web/js/views/` that draws it. */
  view: string;
  route: string;
  title: string;
  description: string;
}

/** A page that lists the games. */
interface HomePage extends PageHead {
  games: Game[];
}

/** The game that the front door's example is played in, and the site's own pack for it. */
interface ExampleCampaign {
  game: string;
  pack: string | null;
}

/** The front door. */
interface FrontPage extends HomePage {
  example: ExampleCampaign;
}

/** The page that lists one game's questions. */
interface GameHomePage extends PageHead {
  game: Game;
}

/** One step of the referee's guide, with the page on which it is taken. */
interface HelpStep {
  icon: string;
  title: string;
  text: string;
  route: string;
  action: string;
  /** The anchor in the manual's guide that tells the rest. */
  section: string;
}

/** The referee's guide in brief. */
interface HelpPage extends PageHead {
  steps: HelpStep[];
}

/** A page that belongs to one game. */
interface GamePage extends PageHead, PackPart {
  game: Game;
}

/** The page of one calculator. */
interface CalculatorPage extends GamePage, CalculatorPart {
}

/** The page of a game's rules and tables. */
interface ReferencePage extends GamePage, ReferencePart {
}

/** The editor of a game's packs. */
interface PackPage extends GamePage {
  /** The text that a new pack starts from. */
  template: string;
}

/** The page on which a game's expeditions are played. */
interface ExpeditionPage extends GamePage {
  /** The label of the button that starts one with no plan, in a game that allows that. */
  start?: string;
}

// play.py: Saved play: a request about a log, and all that can come of it.

type AnyView = PlayView | TableView;

/** A look at a log up to its `cursor`, or a `command` to carry out there. */
interface PlayRequest {
  game: string;
  kind: string;
  /** The page's name for the log, under which Python keeps its reading of it. */
  token: string;
  cursor: number;
  /** The events. They are needed only after a reply has asked for them with `resend`. */
  log?: Values[];
  command?: Values;
  audience?: "referee" | "players";
  /** How many of the journal's newest entries are wanted. */
  entries?: number;
  lang?: string;
}

/** One entry of a journal. A day of an expedition has a `title`. */
interface PlayEntry {
  day: number;
  title?: Words;
  icon: string | null;
  text: Words;
  tone?: string | null;
  secret?: boolean;
  /** It is what came of the party's response to the day's events. */
  response?: boolean;
  /** What happened. */
  lines?: Words[];
  /** Its landmarks and searches, in the key's own words, which may have a little Markdown. */
  finds?: Words[];
  /** Where it happened. */
  remarks?: Words[];
  /** What the players don't know. */
  secrets?: Words[];
  rolls?: Words[];
}

/** The dice that the table must roll next. */
interface PlayNeed {
  name: string;
  label: Words;
  die: Words;
  sides: number;
  count: number;
}

/** Why a command is against the rules. It is carried out if it is sent again with `anyway`. */
interface PlayObjection {
  text: Words;
  rule: CitedRule;
}

/** A choice to make first. Each button's command is what it adds to the one that was sent. */
interface PlayQuestion {
  title: Words;
  text: Words;
  choices: PlayAction[];
}

/** A roll that the players make. The command is sent again with its answer in `answers`, under its `name`. */
interface PlayAsk {
  name: string;
  title: Words;
  text: Words;
  /** What has happened so far, which the page hasn't shown yet. */
  before: Words[];
  /** Each button's command has the `answer`. */
  choices: PlayAction[];
  /** Its values are the answer, where a button isn't enough. */
  form: FormToFill | null;
}

/** A party to save for the next game, and how many of its figures are `left_out`. */
interface KeptParty {
  name: Words;
  body: Values;
  left_out: number;
}

/** The tables and rules that one game of Dozen Die needs. */
interface PrintedSheet {
  tables: ReferenceTable[];
  rules: CitedRule[];
}

/** What a command comes to. It is just one of these: new events, or something to show or ask first. */
interface CommandResult {
  events?: Values[];
  form?: FormToFill;
  needs?: PlayNeed;
  objection?: PlayObjection;
  ask?: PlayAsk;
  question?: PlayQuestion;
  keep?: KeptParty;
  sheet?: PrintedSheet;
  picture?: Picture;
  card?: HexCard;
  found?: KeyMatches;
  key_report?: KeyReport;
  notes?: PlayersNotes;
  /** A key to export: its `rows`, its `text` or its `base64`. */
  file?: Values;
}

/** A command's result. A look at the log, and a command that made events, also get how things stand. */
interface PlayReply extends CommandResult {
  view?: AnyView;
  /** The newest entries first. */
  journal?: PlayEntry[];
  /** The journal has more entries than these. */
  earlier?: boolean;
  /** The name of the pack that the log is played under. */
  house?: string | null;
  cursor?: number;
  /** The cursor after an undo, if there is anything to undo. */
  undo?: number | null;
  redo?: number | null;
  /** Python doesn't have the log, so the request must be sent again with it. */
  resend?: boolean;
}

// reference.py: A game's tables, rules and rulings in words.

/** One of a book's tables, with an icon or none for each row. */
interface ReferenceTable {
  key: string;
  title: Words;
  head: Words[];
  rows: Words[][];
  icons: (string | null)[];
  /** For each row, the path of the form that changes it. */
  paths?: (string | null)[];
  /** For each column, the key of the row's figure that it shows, if it shows just one. */
  fields?: (string | null)[];
  /** The path of the form that adds a row, or else of the one that changes the whole table. */
  path?: string;
  /** The row, the column and the book's words of each cell that a pack has changed. A new row has none. */
  was?: [number, number, string][];
}

/** A figure in a sentence: its start and end, the path of its form, and the book's words if a pack has changed it. */
type TextFigure = [number, number, string, string | null];

/** One way that a ruling can be switched. */
interface RulingOption {
  key: string;
  label: string;
  text: string;
}

/** How something that the book leaves open is settled. */
interface ReferenceRuling {
  name: string;
  label: string;
  text: string;
  figures: TextFigure[];
  /** Its control, if it can be switched. */
  field: Field | null;
  options: RulingOption[];
}

/** A rule in words. */
interface CitedRule {
  id: string;
  label: Words;
  text: Words;
}

/** A rule with its source and its rulings. */
interface ReferenceRule extends CitedRule {
  figures: TextFigure[];
  source: string | null;
  rulings: ReferenceRuling[];
}

/** One section of a reference page. */
interface ReferenceTopic {
  key: string;
  label: string;
  source: string;
  tables: ReferenceTable[];
  rules: ReferenceRule[];
}

// table.py: What the players see of a game of Dozen Die.

/** A roll that a figure can face. */
interface TableTest {
  test: string;
  label: Words;
  prompt: Words;
  /** The highest roll that passes, or none if there is nothing to roll. */
  target: number | null;
  allowed: boolean;
  /** It would change nothing. */
  idle: boolean;
}

/** A figure where it stands, and what it can do there. */
interface TableFigure {
  number: number;
  name: Words;
  hit_points: number;
  playing: boolean;
  piece: number | null;
  place: Words;
  icon: string | null;
  marks: Words[];
  to_edge: Words | null;
  facts: Tile[];
  tests: TableTest[];
  actions: PlayAction[];
}

/** One side and its figures. */
interface TableParty {
  name: Words;
  figures: TableFigure[];
}

/** A piece of terrain on the table. */
interface TablePiece {
  number: number;
  name: Words;
  icon: string | null;
  tile: string;
  burning: boolean;
  about: Words;
  handholds: Words | null;
  /** The button that sets it alight or puts it out. */
  fire: PlayAction;
}

/** A kind of piece that can be placed. */
interface PieceKind {
  key: string;
  label: Words;
  icon: string | null;
}

/** A remark, and a button if it calls for something to be done. */
interface TableNote {
  text: Words;
  action?: PlayAction;
}

/** A roll that a figure owes, or may owe, once the game has ended. */
interface OwedRoll extends TableNote {
  number: number;
  name: Words;
}

/** A whole game of Dozen Die as it stands. */
interface TableView {
  round: number;
  ended: boolean;
  setting: Words[];
  ground: string | null;
  /** Which party places first. */
  placing: TableNote;
  warnings: Words[];
  parties: TableParty[];
  tiles: string[];
  pieces: TablePiece[];
  kinds: PieceKind[];
  /** The parameters of a link to the same set-up. */
  layout: Record<string, string>;
  owed: OwedRoll[];
  /** How many sides the game's die has. */
  sides: number;
}
