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

/** Python's reply to a request about a log, which it may have refused. */
type Played = OrRefusal<PlayReply>;

/** A reply that says how things stand, in one kind of saved play. */
type Board<V extends AnyView = PlayView> = Required<
  Pick<PlayReply, "journal" | "earlier" | "house" | "cursor" | "undo" | "redo">
> & { view: V };

/** Sends a command, asks for whatever it needs, and shows what came of it. */
type Do = (command: Values) => Promise<void>;
