"""Changes to a map. Each gives a new one."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from farstride.engine.forms.fields import flag, whole
from farstride.engine.log.event import Event
from farstride.engine.records import record
from farstride.engine.text.errors import InputError
from farstride.engine.text.names import showable, simplified
from farstride.engine.text.texts import _
from farstride.maps.grid import Hex, Layout
from farstride.maps.hexmap import BLANK, LONGEST_LABEL, WIDEST, HexMap, Line, check_size, hex_on
from farstride.maps.words import glossary


@record
class Sheet:
    """A map to paint from nothing."""

    columns: int = whole(_("Columns"), 16, WIDEST, low=1)
    rows: int = whole(_("Rows"), 12, WIDEST, low=1)
    pointy: bool = flag(_("Pointed tops"), icon="hex")


def new_map(sheet: Sheet) -> HexMap:
    try:
        check_size(sheet.columns * sheet.rows)
    except InputError as error:
        raise InputError("rows", error.text) from None
    words = tuple(glossary().grounds[glossary().under_places].paint.split())
    hexes = {(x + 1, y + 1): words for x in range(sheet.columns) for y in range(sheet.rows)}
    return HexMap(layout=Layout(pointy=sheet.pointy), hexes=hexes, labels={})


def traced_map(traced: Event) -> HexMap:
    """The map that was traced from a picture. Each of its `grounds` has some `words`, and the `hexes` that get them."""
    hexes: dict[Hex, tuple[str, ...]] = {}
    for ground in traced.parts("grounds"):
        words = tuple(ground.text("words").split())
        hexes |= {hex_on(None, name, "map"): words for name in ground.text("hexes").split()}
    layout = Layout(pointy=traced.flag("pointy"), swapped=traced.flag("swapped"))
    return HexMap(layout=layout, hexes=hexes, labels={}).checked()


def edited(hexmap: HexMap, edit: Event) -> HexMap:
    """The map after one stroke of a tool. The stroke's `hexes` may have gaps where the finger was quick."""
    stroke = hexmap.layout.joined(hex_on(None, name, "map") for name in edit.text("hexes").split())
    match edit.key("tool", ("ground", "line", "no_line", "no_hex", "place", "label")):
        case "ground":
            changed = _painted(hexmap, stroke, tuple(edit.text("words").split()))
        case "line":
            line = Line(glossary().lines[edit.key("line", glossary().lines)].words[0], stroke)
            changed = replace(hexmap, lines=hexmap.lines + (line,) * (len(stroke) > 1))
        case "no_line":
            changed = replace(
                hexmap, lines=tuple(part for line in hexmap.lines for part in _cut(line, stroke))
            )
        case "no_hex":
            gone = set(stroke)
            hexes = {at: words for at, words in hexmap.hexes.items() if at not in gone}
            changed = replace(
                hexmap, hexes=hexes, labels={at: one for at, one in hexmap.labels.items() if at in hexes}
            )
        case "place":
            changed = _with_places(hexmap, stroke, edit.key("place", glossary().places))
        case _label:
            changed = _labelled(hexmap, hex_on(hexmap, edit.text("hexes"), "map"), edit)
    return changed.as_saved().checked()


def _place_of(word: str) -> str | None:
    sense = glossary().sense(simplified(word))
    return sense.place if sense else None


def _painted(hexmap: HexMap, stroke: Sequence[Hex], words: tuple[str, ...]) -> HexMap:
    """The map with a stroke's hexes painted with these words. A place stays on its hex."""
    kept = {at: [word for word in hexmap.hexes.get(at, ()) if _place_of(word)] for at in stroke}
    painted = {at: tuple(dict.fromkeys([*words, *places])) for at, places in kept.items()}
    return replace(hexmap, hexes={**hexmap.hexes, **painted})


def _cut(line: Line, stroke: Sequence[Hex]) -> list[Line]:
    """What is left of a line. A stroke along it rubs out the steps that it covers, and a tap all that touch its hex."""
    along = {*pairwise(stroke), *pairwise(reversed(stroke))}
    steps, touched = list(pairwise(line.hexes)), set(stroke)
    gone = along.intersection(steps) or {
        step for step in steps if len(stroke) == 1 and touched.intersection(step)
    }
    parts = [list(run) for rubbed, run in groupby(steps, gone.__contains__) if not rubbed]
    return [line._replace(hexes=(run[0][0], *(end for _start, end in run))) for run in parts]


def _place_in(words: tuple[str, ...]) -> str:
    return next(filter(None, map(_place_of, words)), "")


def _with_place(words: tuple[str, ...], place: str) -> tuple[str, ...]:
    """A hex's words with this place instead of the one that it has. An empty `place` is none."""
    if place == _place_in(words):
        return words
    ground = tuple(word for word in words if not _place_of(word))
    return ground + glossary().places[place].words[:1] if place else ground or BLANK


def _with_places(hexmap: HexMap, stroke: Sequence[Hex], place: str) -> HexMap:
    """The map with a place on each hex of a stroke. If they all have it already, it is taken off."""
    touched = {at: hexmap.hexes[at] for at in stroke if at in hexmap.hexes}
    if all(_place_in(words) == place for words in touched.values()):
        place = ""
    placed = {at: _with_place(words, place) for at, words in touched.items()}
    return replace(hexmap, hexes={**hexmap.hexes, **placed})


def _labelled(hexmap: HexMap, at: Hex, edit: Event) -> HexMap:
    label, words = " ".join(edit.text("label").split()), hexmap.hexes[at]
    if len(label) > LONGEST_LABEL or not showable(label):
        raise InputError("label", _("A label may have {most} printable characters.", most=LONGEST_LABEL))
    words = _with_place(words, edit.key("place", ("", *glossary().places)))
    labels = {other: text for other, text in (dict(hexmap.labels) | {at: label}).items() if text}
    return replace(hexmap, hexes={**hexmap.hexes, at: words}, labels=labels)
