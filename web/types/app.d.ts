// What the page's scripts keep of their own, and add to the messages of messages.d.ts.

/** The reply to a request that may have been refused. */
type OrRefusal<T> = (T & { errors?: undefined }) | (Refusal & Partial<T>);

/** What is added to a page's data as it is put under a pack. */
interface PageHead {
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

/** Any page. Only one that belongs to a game can have a pack. */
type Page = PageHead & Partial<GamePage>;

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
  games: string[];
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

/** Python's worker, from when `first.js` starts it until `python/channel.js` takes it over. */
declare var earlyWorker: Worker | undefined;
