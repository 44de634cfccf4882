"""What each page carries, so that it can be drawn before Python has started."""

from typing import NotRequired, TypeAlias, TypedDict

from farstride.messages.answers import Answer
from farstride.messages.forms import Form
from farstride.messages.maps import MapReply
from farstride.messages.reference import ReferenceTopic


class GameEntry(TypedDict):
    """One of a game's pages. A calculator has an `id`."""

    route: str
    icon: str
    title: str
    question: NotRequired[str]
    id: NotRequired[str]
    group: NotRequired[str]
    """The heading that it is under, in a game that has too many pages for one row."""


class Game(TypedDict):
    """A game. Its summary, its credit and its entries are carried only by the pages that show them."""

    key: str
    name: str
    icon: str
    summary: NotRequired[str]
    credit: NotRequired[str]
    entries: list[GameEntry]
    """Its pages, in the order that they are offered."""


class PageRequest(TypedDict):
    """A request for the part of a game's page that depends on the pack."""

    game: str
    name: str
    """The last part of the page's route."""
    pack: NotRequired[str | None]
    lang: NotRequired[str]


class PackPart(TypedDict):
    """The text of the pack that a page is under, and that pack's name."""

    pack: str | None
    house: str | None


class CalculatorPart(PackPart):
    """What a pack can change on a calculator's page."""

    form: Form
    answer: Answer | None
    """The answer to the form's defaults, if they have one."""
    rules: dict[str, str]
    """Each rule's label, by its id."""
    map: MapReply | None
    """The example map, on a route's page."""


class ReferencePart(PackPart):
    """What a pack can change on a reference page."""

    topics: list[ReferenceTopic]


PagePart: TypeAlias = CalculatorPart | ReferencePart | PackPart


class PageHead(TypedDict):
    """What every page has."""

    view: str
    """The module in `web/js/views/` that draws it."""
    route: str
    title: str
    description: str


class HomePage(PageHead):
    """A page that lists the games."""

    games: list[Game]


class ExampleCampaign(TypedDict):
    """The game that the front door's example is played in, and the site's own pack for it."""

    game: str
    pack: str | None


class FrontPage(HomePage):
    """The front door."""

    example: ExampleCampaign


class GameHomePage(PageHead):
    """The page that lists one game's questions."""

    game: Game


class HelpStep(TypedDict):
    """One step of the referee's guide, with the page on which it is taken."""

    icon: str
    title: str
    text: str
    route: str
    action: str
    section: str
    """The anchor in the manual's guide that tells the rest."""


class HelpPage(PageHead):
    """The referee's guide in brief."""

    steps: list[HelpStep]


class GamePage(PageHead, PackPart):
    """A page that belongs to one game."""

    game: Game


class CalculatorPage(GamePage, CalculatorPart):
    """The page of one calculator."""


class ReferencePage(GamePage, ReferencePart):
    """The page of a game's rules and tables."""


class PackPage(GamePage):
    """The editor of a game's packs."""

    template: str
    """The text that a new pack starts from."""


class ExpeditionPage(GamePage):
    """The page on which a game's expeditions are played."""

    start: NotRequired[str]
    """The label of the button that starts one with no plan, in a game that allows that."""
