"""What the referee or the players see of an expedition."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from farstride.messages.basics import Words
from farstride.messages.campaign import CampaignView
from farstride.messages.controls import FormToFill, PlayAction, Tile
from farstride.messages.figures import Strip
from farstride.messages.maps import Point


class PlayWarning(TypedDict):
    """Something that the party must see to, such as food that runs low."""

    text: Words


class PlayTimer(TypedDict):
    """Something that ends after some days."""

    number: int
    name: str
    text: Words


class MapPlace(TypedDict):
    """A place on a map: a hex, and the share of the step toward the next one that is `done`."""

    at: Point
    toward: Point | None
    done: float


class CrawlMarks(TypedDict):
    """The party and its way, to be drawn over the map."""

    party: MapPlace
    believed: MapPlace | None
    """Where a lost party thinks that it is."""
    trail: Sequence[Point]
    path: Sequence[Point]
    strayed: Sequence[Point]


class LostControls(TypedDict):
    """What the referee must decide for a lost party."""

    text: Words
    headings: list[PlayAction]
    actions: list[PlayAction]


class PlayControls(TypedDict):
    """What the referee can do next."""

    name: Words | None
    """What a new save might be called."""
    heading: Words
    """Which day, or which part of it, the actions are for."""
    actions: list[PlayAction]
    tools: list[PlayAction]
    responses: list[PlayAction]
    """What the party can do about the day's events, such as flee from what it has met."""
    course: FormToFill | None
    """The choices for the next day."""
    dice: bool
    """The table may roll its own dice."""
    lost: LostControls | None
    onward: NotRequired[PlayAction | None]
    """On a map, the button that goes on along the way."""
    at_hand: NotRequired[list[PlayAction]]
    """On a map, those of the `actions` that stand beside it."""
    near: NotRequired[list[Point]]
    """On a map, the hexes around the party."""


class Standing(TypedDict):
    """Where an expedition stands: its counts, its warnings, and its marks on the route or the map."""

    day: int
    title: Words
    status: Words | None
    tone: str | None
    today: list[Words]
    """The date, the weather and the time of day, as far as the game has those."""
    tiles: list[Tile]
    warnings: list[PlayWarning]
    timers: list[PlayTimer]
    strip: NotRequired[Strip]
    map: NotRequired[CrawlMarks]


class PlayView(Standing):
    """An expedition as one audience sees it. The players have no controls."""

    controls: PlayControls | None
    campaign: NotRequired[CampaignView]
