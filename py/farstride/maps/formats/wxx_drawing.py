"""Places the features, labels, shapes and notes of a Worldographer file on the hexes of one view level."""

from collections import Counter
from collections.abc import Iterator, Mapping

from farstride.engine.text.texts import Text, _
from farstride.maps.formats.plane import PITCH, Tracer, hex_at
from farstride.maps.formats.wording import label_of, text_of_html, word_of
from farstride.maps.formats.wxx_document import Element
from farstride.maps.grid import Hex, Layout
from farstride.maps.hexmap import Line, Note, Place
from farstride.maps.notices import listed
from farstride.maps.words import glossary

HEX_WIDTH, HEX_PITCH = 300, 225
"""A hex's width and the step between columns, in the file's units, whatever the map's zoom."""
CONTROLS = (("x", "y"), ("cx1", "cy1"), ("cx2", "cy2"))
"""The attributes for the end of a curve and for its two control points."""
FARTHEST = 10_000_000
OFF_THE_MAP = _("Features, labels, lines and notes that are off the map are left out: {count}.")
OTHER_LEVEL = _("Features, labels, lines and notes of other view levels are left out: {count}.")
AREAS = _("Areas and other shapes that aren't lines are left out: {count}.")
SHORT = _("Lines that stay within one hex are left out: {count}.")
LAYERS = _("Tiles on extra layers of terrain are left out: {count}.")


class Drawing:
    """All that is drawn on a view level. Of each pair of lists, the first is public and the second the referee's."""

    def __init__(self, root: Element, level: str, layout: Layout, hexes: Mapping[Hex, object]) -> None:
        self._level, self._layout, self._hexes = level, layout, hexes
        self.places: tuple[list[Place], list[Place]] = ([], [])
        self.lines: tuple[list[Line], list[Line]] = ([], [])
        self.notes: list[Note] = []
        self._features: dict[str, Hex] = {}
        self._dropped: Counter[str] = Counter()
        self._decorations: set[str] = set()
        self._untagged = False
        self._hidden_layers = {
            layer.get("name") for layer in root.all("maplayer") if layer.get("isVisible").lower() == "false"
        } - {""}
        for feature in root.all("features", "feature"):
            self._read_feature(feature)
        for label in root.all("labels", "label"):
            if (name := label_of("".join(label.text))) and (at := self._hex_of(label.all("location"))):
                self.places[self._is_secret(label)].append(Place(at, "", name))
        on_map, places = (set(map(layout.upright, some)) for some in (hexes, self._features.values()))
        self._tracer = Tracer(on_map, places)
        for shape in root.all("shapes", "shape"):
            self._read_shape(shape)
        for note in root.all("notes", "note"):
            self._read_note(note)
        self._drop(LAYERS, len(root.all("extraTerrain", "mapLayer", "terrainAndLocation")))

    def left_out(self) -> list[Text]:
        """What the file has that is not on the map."""
        notes = [Text(message, {"count": count}) for message, count in self._dropped.items() if count]
        if self._decorations:
            kinds = listed(self._decorations)
            notes.append(
                _(
                    "These features have no name and are no known place, so are left out: {kinds}.",
                    kinds=kinds,
                )
            )
        if self._untagged:
            notes.append(
                _(
                    "Some lines aren't tagged road, trail or river. Tag them in Worldographer, or paint them in."
                )
            )
        return notes

    def _drop(self, what: Text, count: int = 1) -> None:
        self._dropped[what.message] += count

    def _is_here(self, level: str) -> bool:
        return level.upper() in ("", "NULL", self._level.upper())

    def _point(self, x: str, y: str) -> complex | None:
        """A place in the file as a point of the flat-topped plane, or none if it can't be read."""
        try:
            across, down = (float(y), float(x)) if self._layout.pointy else (float(x), float(y))
        except ValueError:
            return None
        if not (abs(across) < FARTHEST and abs(down) < FARTHEST):
            return None
        return complex((across - HEX_WIDTH / 2) / HEX_PITCH * PITCH, down / HEX_WIDTH - 0.5)

    def _hex_of(self, locations: list[Element]) -> Hex | None:
        """The hex of the first location that is on this level. Without one, the thing is counted as left out."""
        here = [one for one in locations if self._is_here(one.get("viewLevel"))]
        point = self._point(here[0].get("x"), here[0].get("y")) if here else None
        at = None if point is None else self._layout.upright(hex_at(point))
        if at in self._hexes:
            return at
        self._drop(OTHER_LEVEL if locations and not here else OFF_THE_MAP)
        return None

    def _read_feature(self, feature: Element) -> None:
        """A feature is where its own location says. That of its label is stale after a move."""
        at = self._hex_of(feature.all("location") or feature.all("label", "location"))
        if not at:
            return
        sort, labels = feature.get("type").rpartition("/")[2], feature.all("label")[:1]
        name = label_of("".join(piece for label in labels for piece in label.text))
        kind = glossary().place_word(word_of(sort)) or ("landmark" if name else "")
        if not kind:
            self._decorations.add(label_of(sort) or "?")
        if kind or feature.get("uuid"):
            self._features[feature.get("uuid") or str(len(self._features))] = at
        if kind and name and not self._is_secret(feature) and self._is_secret(labels[0]):
            self.places[False].append(Place(at, kind, ""))
            self.places[True].append(Place(at, "", name))
        elif kind:
            self.places[self._is_secret(feature)].append(Place(at, kind, name))

    def _read_shape(self, shape: Element) -> None:
        if not self._is_here(shape.get("currentShapeViewLevel")):
            return self._drop(OTHER_LEVEL)
        tags, is_path = word_of(shape.get("tags")), shape.get("type").lower() in ("path", "line", "curve", "")
        hints = (glossary().line_kind(word_of(shape.get(name))) for name in ("mapLayer", "strokeTexture"))
        is_way, is_border = glossary().line_kind(tags), "border" in tags.split("-")
        if not (shape.all("p") and (is_path or is_way or is_border)):
            return self._drop(AREAS)
        kind = tags if is_way else "border" if is_border else next(filter(None, hints), tags or "line")
        kind = kind if kind[0].isalpha() else word_of(f"line-{kind}")
        self._untagged |= kind == "line"
        drawn = [points + points[:1] * (is_border and not is_path) for points in self._strokes(shape)]
        runs = [run for points in drawn for run in self._tracer.runs(points)]
        if not runs:
            inside = any(self._layout.upright(hex_at(points[0])) in self._hexes for points in drawn)
            self._drop(SHORT if inside else OFF_THE_MAP)
        self.lines[self._is_secret(shape)].extend(
            Line(kind, tuple(map(self._layout.upright, run))) for run in runs
        )
        return None

    def _strokes(self, shape: Element) -> Iterator[list[complex]]:
        """The points of each unbroken part of a shape, with its curves flattened."""
        points: list[complex] = []
        for step in shape.all("p"):
            end, first, second = (self._point(step.get(x), step.get(y)) for x, y in CONTROLS)
            if end is None:
                continue
            if points and step.get("type").lower() == "m":
                yield points
                points = []
            if points and step.get("type").lower() == "c" and first is not None and second is not None:
                points += self._tracer.curve(points[-1], first, second, end)
            else:
                points.append(end)
        if points:
            yield points

    def _read_note(self, note: Element) -> None:
        """A note is on its feature, or else where its key says."""
        keyed = dict(zip(("viewLevel", "x", "y"), note.get("key").split(","), strict=False))
        own = note._replace(attributes=keyed | note.attributes)
        if at := self._features.get(note.get("parent")) or self._hex_of(note.all("location") or [own]):
            html = "".join(piece for one in (*note.all("notetext"), note) for piece in one.text)
            self.notes.append(Note(at, label_of(note.get("title")), text_of_html(html)))

    def _is_secret(self, element: Element) -> bool:
        return element.get("isGMOnly").lower() == "true" or element.get("mapLayer") in self._hidden_layers
