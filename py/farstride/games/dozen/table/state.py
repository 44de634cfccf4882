"""What is on the table."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple, TypeVar

from farstride.engine.forms.choices import choice
from farstride.engine.forms.fields import flag, name, whole
from farstride.engine.forms.inputs import fields_of
from farstride.engine.records import record
from farstride.engine.text.texts import Text, _
from farstride.games.dozen import shared
from farstride.games.dozen.book import DozenBook, Piece

T = TypeVar("T")

SIDES = (0, 1)
TILES = tuple(column + row for row in "123" for column in "ABC")
"""The names of the table's tiles. Row 1 is at the first party's end."""
MOST_FIGURES = 60
MOST_PIECES = 60
IN_PLAY = "in_play"
REMOVED = "removed"


@record
class Setup:
    field: str = shared.field()
    light: str = shared.light()
    graveyard: bool = flag(_("Graveyard"), icon="grave")
    indoors: bool = flag(_("Indoors"), icon="house")


@record
class Party:
    name: str = name(_("Name"))
    experience: int = whole(_("Experience"), 0, 1_000_000, help=_("The more experienced party places first."))


@record
class Profile:
    """A figure as it is saved for the next game."""

    name: str = name(_("Name"))
    hit_points: int = whole(_("Hit points"), 3, 1000, low=1)
    dx: int = shared.dx()
    mv: int = shared.stat(_("Movement (MV)"), low=1)
    co: int = shared.co()
    st: int = shared.stat(_("Strength (ST)"))
    aw: int = shared.stat(_("Awareness (AW)"))
    armour: str = shared.armour()
    habitat: str = shared.habitat()
    kind: str = choice(_("Kind"), "kind")
    night_vision: bool = flag(_("Night vision"), icon="eye")
    torch: bool = flag(_("Torch or lantern"), icon="flame")
    potion: bool = flag(_("The right potion or magic"), icon="flask")
    vessel: bool = shared.vessel()


class Placed(NamedTuple):
    """A terrain piece. It has no tile if it was only named in play."""

    number: int
    kind: str
    tile: str = ""
    burning: bool = False
    rounds_burnt: int = 0
    handholds: bool = False


class Figure(NamedTuple):
    number: int
    side: int
    profile: Profile
    hit_points: int
    status: str = IN_PLAY
    piece: int | None = None
    failures: int = 0
    to_edge: Fraction = Fraction(0)
    faces_fire: bool = False
    """It has gone into a fire and not yet rolled for that."""
    recovered: bool | None = None


class Told(NamedTuple):
    icon: str | None
    lines: tuple[object, ...]
    tone: str | None = None


@record
class Table:
    book: DozenBook
    setup: Setup
    parties: tuple[Party, ...]
    figures: Mapping[int, Figure]
    pieces: Mapping[int, Placed]
    told: Told
    numbered: int = 0
    """The last piece's number. None is used again."""
    last_figure: int = 0
    """The last figure's number. None is used again."""
    round: int = 1
    drawn_lot: int | None = None
    ended: bool = False

    def piece_of(self, figure: Figure) -> Placed | None:
        return None if figure.piece is None else self.pieces[figure.piece]

    def terrain_of(self, figure: Figure) -> Piece:
        placed = self.piece_of(figure)
        return self.book.piece[placed.kind if placed else "none"]

    def active(self) -> list[Figure]:
        return [figure for figure in self.figures.values() if figure.status == IN_PLAY]

    def figures_of(self, side: int) -> list[Figure]:
        return [figure for figure in self.figures.values() if figure.side == side]

    def party_name(self, side: int) -> object:
        return self.parties[side].name or _("Party {n}", n=side + 1)

    def piece_name(self, placed: Placed) -> object:
        label = self.book.piece[placed.kind].label
        twins = [other for other in self.pieces.values() if other[1:3] == placed[1:3]]
        if len(twins) > 1:
            label = _("{piece} {n}", piece=label, n=[twin.number for twin in twins].index(placed.number) + 1)
        return _("{piece} ({tile})", piece=label, tile=placed.tile) if placed.tile else label

    def inputs(self, kind: type[T], figure: Figure, **more: object) -> T:
        """A calculator's inputs for a figure where it stands."""
        placed = self.piece_of(figure)
        known = vars(self.setup) | vars(figure.profile) | more
        known |= {
            "piece": self.terrain_of(figure).key,
            "rounds_burning": placed.rounds_burnt if placed else 0,
            "handholds": bool(placed and placed.handholds),
            "by_door": True,  # a figure that is said to be in a building is inside it
        }
        return kind(**{name: known[name] for name in fields_of(kind)})


def name_of(figure: Figure) -> Text | str:
    return figure.profile.name or _("Figure {n}", n=figure.number)
