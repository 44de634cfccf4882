"""A campaign: a hex's entry, the fog, the parties, and the key as it is searched and imported."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from farstride.messages.basics import Values, Words
from farstride.messages.controls import PlayAction
from farstride.messages.maps import Picture, Point


class CardLine(TypedDict):
    """A paragraph of a landmark, one hidden thing or one secret. It may have a little Markdown."""

    layer: str
    label: Words
    text: str
    known: bool
    """The party knows it."""
    reveal: NotRequired[PlayAction]


class HexCard(TypedDict):
    """What there is to say of one hex."""

    hex: str
    at: Point
    title: Words
    about: Sequence[Words]
    """How well the party knows it, and for the referee its region."""
    lines: list[CardLine]
    actions: list[PlayAction]


class PartyListing(TypedDict):
    """One of a campaign's parties."""

    number: int
    name: Words
    where: Words
    """Its day, its date and its true hex."""
    at: Point
    played: bool


class RefereesCampaign(TypedDict):
    """What only the referee is shown of a campaign."""

    edition: int
    """The map's picture must be asked for again whenever this changes."""
    shared: bool
    parties: list[PartyListing]


class CampaignView(TypedDict):
    """What a map adds to an expedition's view."""

    number: int
    """Which party is played."""
    party: Words | None
    """The party's name, if there are several."""
    fog: str
    """Empty without fog. Otherwise a digit for each of the picture's cells, from 0 for unknown to 4 for searched."""
    here: HexCard
    finds: Sequence[Words]
    """What today has brought from the key, apart from the landmark that is `here`."""
    referee: NotRequired[RefereesCampaign]
    picture: NotRequired[Picture]
    """The players' own map."""
    pictured: NotRequired[list[Point]]
    """Under fog, the only hexes in which the players may be shown the map's own picture."""


class KeyListing(TypedDict):
    """A keyed hex, in a list."""

    hex: str
    at: Point
    name: str
    glimpse: str


class KeyMatches(TypedDict):
    """The first hexes that a search of the key has found."""

    count: Words
    hexes: list[KeyListing]


class KeyReport(TypedDict):
    """What importing some files would do."""

    summary: Words
    empty: bool
    remarks: Sequence[Words]
    again: Words | None
    """How many of its hexes have entries already, if any do."""
    public: list[KeyListing]
    """The first of the landmarks, for the referee to check before the players see them."""
    unplaced: Sequence[Words]
    unlabelled: str
    """The layer that their text with no label is taken for, if they have any."""


class PlayersNotes(TypedDict):
    """Every hex that the party knows anything of besides its terrain."""

    cards: list[HexCard]
    route: Values | None
    """The inputs of a route on the party's own map."""
