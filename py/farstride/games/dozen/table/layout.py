"""A table's set-up as the parameters of a link, and back."""

from farstride.engine.forms.choices import pick
from farstride.engine.forms.inputs import as_json, read_inputs
from farstride.engine.records import Json
from farstride.engine.text.errors import InputError
from farstride.engine.text.names import as_mapping, not_known
from farstride.engine.text.numerals import as_key
from farstride.engine.text.texts import _
from farstride.games.dozen.book import DozenBook
from farstride.games.dozen.table.state import MOST_PIECES, TILES, Setup, Table

HANDHOLDS = "handholds"


def layout_of(table: Table) -> dict[str, str]:
    """A link's parameters, such as `field=mud` and `pieces=river.B2,stone_wall.A1.handholds`, without defaults."""
    plain = vars(read_inputs(Setup, {}, table.book))
    layout = {name: as_key(value) for name, value in vars(table.setup).items() if value != plain[name]}
    pieces = [
        ".".join(filter(None, (one.kind, one.tile, HANDHOLDS * one.handholds)))
        for one in table.pieces.values()
    ]
    return layout | {"pieces": ",".join(pieces)} if pieces else layout


def layout_events(raw: object, book: DozenBook) -> list[Json]:
    given = dict(as_mapping(raw, "layout"))
    listed = [word for word in str(given.pop("pieces", "")).split(",") if word.strip()]
    if len(listed) > MOST_PIECES:
        raise too_many_pieces()
    events: list[Json] = (
        [{"type": "setup", "setup": as_json(read_inputs(Setup, given, book))}] if given else []
    )
    for word in listed:
        kind, *rest = word.strip().split(".")
        tile = "".join(part for part in rest if part != HANDHOLDS).upper()
        if tile not in ("", *TILES):
            raise InputError("pieces", not_known(tile, TILES))
        events.append(
            {
                "type": "piece",
                "kind": pick(kind, book.piece, "pieces"),
                "tile": tile,
                "handholds": HANDHOLDS in rest,
            }
        )
    return events


def too_many_pieces() -> InputError:
    return InputError("pieces", _("A table may have {most} pieces at most.", most=MOST_PIECES))
