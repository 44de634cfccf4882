"""Lays hexes over the Voronoi cells in a Full JSON export from Azgaar's Fantasy Map Generator."""

import json
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import ceil, isfinite
from typing import Any

from farstride.engine.records import Json
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import Text, _
from farstride.maps.formats.azgaar_scale import scale_of
from farstride.maps.formats.nearest import Nearest
from farstride.maps.formats.others import DAMAGED_JSON, NOT_FULL_JSON
from farstride.maps.formats.plane import PITCH, Tracer, centre, hex_at
from farstride.maps.formats.wording import label_of, names_of_hexes, text_of_html, word_of
from farstride.maps.grid import Hex, Layout
from farstride.maps.hexmap import MOST_HEXES, WIDEST, Choice, HexMap, Line, Note, Place, Secrets

SHORE, HILLS, MOUNTAINS = 20, 50, 70
"""The heights, of 100, at which land starts, and at which the generator draws hills and mountains."""
MAIN_ROAD = 5
"""What a main road adds to the `road` of a cell in an older export. A trail adds 1."""
TOWN, CITY = 1000, 10_000
"""The fewest people in each."""
KINDS_OF_ROUTE = {"roads": "road", "trails": "trail"}
BIOMES = (
    *("Marine", "Hot desert", "Cold desert", "Savanna", "Grassland", "Tropical seasonal forest"),
    *("Temperate deciduous forest", "Tropical rainforest", "Temperate rainforest", "Taiga", "Tundra"),
    *("Glacier", "Wetland"),
)
"""The generator's own, for a file that lists none."""
BULKY = ("vertices", "grid", "nameBases", "coa", "v")


def read_json(text: str, read_as: Mapping[str, str]) -> HexMap:
    """The map in an export, on hexes of the `hex_size` in `read_as`, or else about as large as its cells."""
    try:
        document = json.loads(text, object_hook=_without_bulk)
        return _World(document, read_as.get("hex_size")).hexmap().checked()
    except InputError:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError):
        raise InputError("map", DAMAGED_JSON) from None


def _without_bulk(part: Json) -> Json:
    """Drops what is never read as soon as it is parsed, which saves most of the memory."""
    for key in BULKY:
        part.pop(key, None)
    return part


def _point(x: Any, y: Any) -> complex:
    point = complex(float(x), float(y))
    if not isfinite(abs(point)):
        raise ValueError
    return point


def _present(entries: Sequence[Any] | None) -> list[Json]:
    """The entries of a list, without the placeholder at 0 and those that were deleted."""
    return [one for one in entries or () if one and isinstance(one, dict) and not one.get("removed")]


class _World:
    """An export, and the grid that is laid on it. Places in the file are in pixels."""

    def __init__(self, document: Json, hex_size: str | None) -> None:
        self._document = document
        self._settings: Json = document.get("settings") or {}
        self._pack: Json = document.get("pack") or document.get("cells") or {}
        if not (self._settings and isinstance(self._pack, dict) and self._pack.get("cells")):
            raise InputError("map", NOT_FULL_JSON)
        self._cells: list[Json] = self._pack["cells"]
        self._sites = [_point(*cell["p"]) for cell in self._cells]
        self._biomes = self._biome_words()
        self._lakes = {
            one.get("i") for one in _present(self._pack.get("features")) if one.get("type") == "lake"
        }
        info = document.get("info") or {}
        known = self._sites + [
            _point(one["x"], one["y"]) for one in _present(self._pack.get("burgs")) if "x" in one
        ]
        width = float(info.get("width") or max(point.real for point in known))
        height = float(info.get("height") or max(point.imag for point in known))
        per_pixel = Fraction(f"{float(self._settings['distanceScale']):.9g}")
        if per_pixel <= 0 or min(width, height) < 0:
            raise ValueError
        cell = (max(width, 1) * max(height, 1) / len(self._cells)) ** 0.5
        self._scale = scale_of(str(self._settings.get("distanceUnit")), per_pixel, cell, hex_size)
        columns, rows = ceil(width / self._scale.pixels / PITCH) + 1, ceil(height / self._scale.pixels) + 1
        if columns * rows > MOST_HEXES or max(columns, rows) > WIDEST:
            message = _(
                "That makes {columns} columns and {rows} rows, which is too many. Choose larger hexes.",
                columns=columns,
                rows=rows,
            )
            raise InputError("hex_size", message)
        by_site = dict(zip(self._sites, map(self._words, self._cells), strict=True))
        nearest = Nearest(list(by_site))
        grid = ((x, y) for x in range(1, columns + 1) for y in range(1, rows + 1))
        self._hexes = {at: by_site[nearest.to(centre(at) * self._scale.pixels)] for at in grid}
        self._land = {site: words for site, words in by_site.items() if words[0] not in ("sea", "lake")}
        self._nearest_land = Nearest(list(self._land) or [0j])

    def _biome_words(self) -> dict[int, str]:
        listed = self._pack.get("biomes") or self._document.get("biomesData") or self._document.get("biomes")
        if isinstance(listed, list):
            return {one.get("i", at): word_of(one["name"]) for at, one in enumerate(listed) if one}
        return dict(enumerate(map(word_of, listed["name"] if listed else BIOMES)))

    def _words(self, cell: Json) -> tuple[str, ...]:
        if cell["h"] < SHORE:
            return ("lake" if cell.get("f") in self._lakes else "sea",)
        biome = self._biomes.get(cell["biome"]) or f"biome-{int(cell['biome'])}"
        relief = "mountains" if cell["h"] > MOUNTAINS else "hills" if cell["h"] >= HILLS else ""
        return tuple(dict.fromkeys(filter(None, (biome, relief))))

    def _hex(self, thing: Json) -> Hex:
        """The hex of a town or a marker."""
        point = _point(thing["x"], thing["y"]) if "x" in thing else self._sites[thing["cell"]]
        return hex_at(point / self._scale.pixels)

    def _make_land(self, at: Hex) -> None:
        """Gives a hex of water the nearest land's terrain, since a town or a road is on a shore in it."""
        if self._hexes[at][0] in ("sea", "lake") and self._land:
            self._hexes[at] = self._land[self._nearest_land.to(centre(at) * self._scale.pixels)]

    def hexmap(self) -> HexMap:
        towns = self._towns()
        tracer, lines = Tracer(self._hexes, {town.at for town in towns}), []
        for kind, points, name in (*self._rivers(), *self._routes()):
            runs = tracer.runs(point / self._scale.pixels for point in points)
            lines += [Line(kind, run, label_of(name)) for run in runs]
        for at in {at for line in lines if line.kind != "river" for at in line.hexes}:
            self._make_land(at)
        for at, kind in {town.at: town.kind for town in reversed(towns)}.items():
            self._make_land(at)
            self._hexes[at] += (kind,) * (kind not in self._hexes[at])
        labels, others = names_of_hexes(towns)
        notes = self._notes()
        remarks = [_("The map is laid onto hexes {size} across.", size=self._scale.shown)]
        remarks += [_("Its markers are kept as the referee's notes.")] * bool(notes)
        return HexMap(
            layout=Layout(),
            hexes=self._hexes,
            labels=labels,
            other_names=others,
            lines=tuple(lines),
            secrets=Secrets(notes=notes),
            scale=self._scale.typed,
            laid_at=self._scale.typed,
            notes=(*self._scale.notes, *self._left_out(len(others))),
            remarks=tuple(remarks),
            choices=(Choice("hex_size", _("Hex width"), self._scale.typed),),
        )

    def _left_out(self, crowded: int) -> list[Text]:
        notes = [_("Sea routes, states, cultures, religions, armies and zones are left out.")]
        if crowded:
            notes.append(
                _("Towns in the hex of a larger one can be typed, but aren't shown: {count}.", count=crowded)
            )
        if "routes" not in self._pack and any(cell.get("road") for cell in self._cells):
            notes.append(
                _(
                    "This older export only marks the cells that have a road, so all such neighbours are joined."
                )
            )
        return notes

    def _towns(self) -> list[Place]:
        """The towns, with capitals and then the largest first."""
        people = float(self._settings.get("populationRate", 1000)) * float(
            self._settings.get("urbanization", 1)
        )
        burgs = _present(self._pack.get("burgs"))
        towns = []
        for burg in sorted(burgs, key=lambda one: (not one.get("capital"), -one.get("population", 0))):
            size = burg.get("population", 0) * people
            kind = "city" if burg.get("capital") or size >= CITY else "town" if size >= TOWN else "village"
            if (at := self._hex(burg)) in self._hexes:
                towns.append(Place(at, kind, label_of(burg.get("name") or "")))
        return towns

    def _rivers(self) -> Iterator[tuple[str, list[complex], str]]:
        for river in _present(self._pack.get("rivers")):
            cells = [self._sites[cell] for cell in river.get("cells") or () if cell >= 0]  # -1 is off the map
            yield (
                "river",
                [_point(*one[:2]) for one in river.get("points") or ()] or cells,
                river.get("name") or "",
            )

    def _routes(self) -> Iterator[tuple[str, list[complex], str]]:
        if "routes" not in self._pack:
            yield from self._roads_of_cells()
        for route in _present(self._pack.get("routes")):
            group = route["group"]
            points = route.get("points") or [
                (*self._cells[cell]["p"], cell) for cell in route.get("cells", ())
            ]
            afloat = any(self._cells[one[2]]["h"] < SHORE for one in points if len(one) > 2)
            if group in KINDS_OF_ROUTE or not (afloat or group == "searoutes"):
                kind = KINDS_OF_ROUTE.get(group) or word_of(f"route-{group.removeprefix('route-')}")
                yield kind, [_point(*one[:2]) for one in points], route.get("name") or ""

    def _roads_of_cells(self) -> Iterator[tuple[str, list[complex], str]]:
        """The roads of an export that has no routes: a step between each two neighbours on land that have one."""
        roads = {
            at: cell["road"] for at, cell in enumerate(self._cells) if cell.get("road") and cell["h"] >= SHORE
        }
        towns = {
            one.get("cell"): _point(one["x"], one["y"])
            for one in _present(self._pack.get("burgs"))
            if "x" in one
        }
        for at, score in roads.items():
            for other in self._cells[at]["c"]:
                if other > at and other in roads:
                    kind = "road" if min(score, roads[other]) >= MAIN_ROAD else "trail"
                    yield kind, [towns.get(cell, self._sites[cell]) for cell in (at, other)], ""

    def _notes(self) -> tuple[Note, ...]:
        """The markers with their legends, and the legends of towns."""
        legends = {one.get("id"): one for one in _present(self._document.get("notes"))}
        notes = []
        for sort in ("marker", "burg"):
            for thing in _present(self._pack.get(f"{sort}s")):
                legend = legends.get(f"{sort}{thing.get('i')}", {})
                text = text_of_html(str(legend.get("legend") or thing.get("note") or ""))
                title = label_of(legend.get("name") or thing.get("name") or thing.get("type") or "")
                if (text or sort == "marker") and (at := self._hex(thing)) in self._hexes:
                    notes.append(Note(at, title, text))
        return tuple(notes)
