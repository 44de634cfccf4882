"""Reads one view level of a Worldographer `.wxx` file's XML."""

import re
from collections.abc import Mapping
from dataclasses import replace

from farstride.engine.text.errors import InputError, at_line
from farstride.engine.text.names import quoted
from farstride.engine.text.texts import Text, _
from farstride.maps.formats.choosing import chosen
from farstride.maps.formats.textmapper import MOST_WORDS
from farstride.maps.formats.wording import label_of, names_of_hexes
from farstride.maps.formats.wxx_document import Element, parse, read_tiles
from farstride.maps.formats.wxx_drawing import Drawing
from farstride.maps.grid import Hex, Layout, hex_name
from farstride.maps.hexmap import Choice, HexMap, Line, Secrets

ORIENTATIONS = {"COLUMNS": Layout(), "ROWS": Layout(pointy=True)}
MOST_LEVELS = 10


def read_xml(xml: str, read_as: Mapping[str, str]) -> HexMap:
    """The map in a Worldographer file's XML. `read_as` may name its `level` and its `numbering`."""
    root = parse(xml)
    if not root.all("tiles"):
        raise InputError(
            "map", _("This Worldographer file has no tiles: it may be a set of icons. Open a map's.")
        )
    orientation = root.get("hexOrientation")
    if orientation.upper() not in ORIENTATIONS:
        raise at_line(
            "map", root.line, _("Its tiles are {given}. Only hexes can be read.", given=quoted(orientation))
        )
    levels = {label_of(tiles.get("viewLevel")).lower(): tiles for tiles in root.all("tiles")[:MOST_LEVELS]}
    options = tuple((name, _level_name(name, tiles)) for name, tiles in levels.items())
    choice = Choice("level", _("View level"), next(iter(levels)), options)
    level = chosen(choice, read_as)
    hexmap = _level(root, levels[level], ORIENTATIONS[orientation.upper()])
    if len(levels) > 1:
        others = [quoted(name) for name in levels if name != level]
        note = _(
            "The view level {level} is used. These are left out: {others}.",
            level=quoted(level),
            others=others,
        )
        hexmap = replace(hexmap, notes=(note, *hexmap.notes), choices=(choice,))
    return _numbered(hexmap, root, read_as).checked()


def _level_name(name: str, tiles: Element) -> Text:
    size = f"{tiles.get('tilesWide')[:9]} × {tiles.get('tilesHigh')[:9]}"
    return Text("{name} ({size})", {"name": name.capitalize(), "size": size})


def _level(root: Element, tiles: Element, layout: Layout) -> HexMap:
    hexes, hidden = read_tiles(root, tiles)
    drawing = Drawing(root, tiles.get("viewLevel"), layout, hexes)
    (places, secret_places), (lines, secret_lines) = drawing.places, drawing.lines
    for at, kind, _name in places:
        if kind and kind not in hexes[at] and len(hexes[at]) < MOST_WORDS:
            hexes[at] += (kind,)
    labels, others = names_of_hexes(sorted(places, key=lambda place: place.kind in ("", "landmark")))
    secrets = Secrets(tuple(drawing.notes), tuple(secret_places), tuple(secret_lines), tuple(hidden))
    kept = _("Notes, hidden layers and what is marked GM-only are kept as the referee's.")
    remarks = [kept] * any(secrets) + [_("The terrain of GM-only tiles shows to everyone.")] * bool(hidden)
    if root.all("informations", "information"):
        remarks.append(_("The world's information, such as nations and religions, is left out."))
    for key in root.all("mapkey")[:1]:
        if re.search(r"[0-9]\D+[0-9]", scale := label_of(key.get("scaleText"))):
            remarks.append(
                _("The map's key says {scale}. Set the size of a hex to match.", scale=quoted(scale))
            )
    return HexMap(
        layout=layout,
        hexes=hexes,
        labels=labels,
        lines=tuple(lines),
        other_names=others,
        secrets=secrets,
        notes=tuple(drawing.left_out()),
        remarks=tuple(remarks),
    )


def _numbered(hexmap: HexMap, root: Element, read_as: Mapping[str, str]) -> HexMap:
    """The map with the hex numbers that were asked for: from 0101, or those that Worldographer shows."""
    grids = root.all("gridandnumbering")
    given = grids[0].attributes if grids else {}
    column, row = (
        int(number) if re.fullmatch("-?[0-9]{1,4}", number := given.get(name, "")) else 0
        for name in ("numberFirstCol", "numberFirstRow")
    )
    row_first = given.get("numberOrder", "").upper().startswith("ROW")
    first = hex_name((row, column) if row_first else (column, row))
    options = (
        ("from-0101", _("From {first}", first="0101")),
        ("worldographer", _("As in Worldographer, from {first}", first=first)),
    )
    choice = Choice("numbering", _("Hex numbers"), "from-0101", options)
    theirs = chosen(choice, read_as) == "worldographer"
    if first == "0101" and not row_first:
        return hexmap
    remarks = []
    if theirs:
        hexmap = _renumbered(hexmap, (column - 1, row - 1), row_first)
        remarks = [
            _("The row comes first in this map's numbers, so it is drawn with rows as columns.")
        ] * row_first
    elif row_first:
        remarks = [
            _(
                "The column comes first here, from 0101. In Worldographer the row does, from {first}.",
                first=first,
            )
        ]
    else:
        remarks = [_("The first hex is 0101 here, and {first} in Worldographer.", first=first)]
    offered = (choice._replace(default="worldographer"),) * bool(grids)
    return replace(hexmap, remarks=(*remarks, *hexmap.remarks), choices=hexmap.choices + offered)


def _renumbered(hexmap: HexMap, shift: Hex, row_first: bool) -> HexMap:
    """The same map with `shift` added to each hex, and then perhaps its column and row exchanged."""

    def moved(at: Hex) -> Hex:
        x, y = at[0] + shift[0], at[1] + shift[1]
        return (y, x) if row_first else (x, y)

    def moved_lines(lines: tuple[Line, ...]) -> tuple[Line, ...]:
        return tuple(line._replace(hexes=tuple(map(moved, line.hexes))) for line in lines)

    layout, secrets = hexmap.layout, hexmap.secrets
    return replace(
        hexmap,
        layout=Layout(layout.pointy != row_first, layout.upright(shift)[0] % 2 == 1),
        hexes={moved(at): words for at, words in hexmap.hexes.items()},
        labels={moved(at): label for at, label in hexmap.labels.items()},
        lines=moved_lines(hexmap.lines),
        other_names=tuple(place._replace(at=moved(place.at)) for place in hexmap.other_names),
        secrets=Secrets(
            tuple(note._replace(at=moved(note.at)) for note in secrets.notes),
            tuple(place._replace(at=moved(place.at)) for place in secrets.places),
            moved_lines(secrets.lines),
            tuple(map(moved, secrets.hexes)),
        ),
    )
