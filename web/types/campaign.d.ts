// What a campaign's scripts hand to each other.

type PlaySession = ReturnType<typeof import("../js/play/session.js").createSession>;
type CampaignMap = ReturnType<typeof import("../js/campaign/campaign-map.js").createCampaignMap>;

/** What a board lends to the parts that are on it. */
interface Play {
  session: PlaySession;
  /** Of the save. */
  name: () => string;
  /** Draws a reply, or says why it is a refusal. */
  show: (reply: Played) => void;
  /** Carries out a command, with whatever must be asked for first. */
  send: (command: Values) => void;
  actionButton: (action: PlayAction) => HTMLElement;
}

/** One of the referee's tabs under the map. */
interface MapTool {
  label: string;
  icon: string;
  element: HTMLElement;
  show?: (view: PlayView, campaign: CampaignView) => void;
  tap?: (hex: Point) => void;
  /** It has been chosen. */
  use?: () => void;
}

/** All that the players are given to keep. Links carry it, so a later version must still read this one. */
interface Handout {
  handout: 1;
  name: string;
  title: string;
  today: string[];
  picture: Picture;
  fog: string;
  marks: CrawlMarks;
  cards: HexCard[];
  journal: PlayEntry[];
  /** The journal has more entries than these. */
  earlier: boolean;
  route: Values | null;
}
