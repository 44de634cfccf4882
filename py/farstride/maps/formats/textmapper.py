"""Reads and writes Text Mapper's text. Whatever only draws is dropped, and nothing is fetched."""

import re
from itertools import pairwise
from typing import NamedTuple

from farstride.engine.text.errors import at_line
from farstride.engine.text.names import quoted, showable
from farstride.engine.text.texts import Text, _
from farstride.maps.formats.comments import MARK, Comments, comments_of
from farstride.maps.formats.styles import LIBRARIES, styles_of
from farstride.maps.formats.wording import LONGEST_WORD
from farstride.maps.grid import DASHES, POINT, Hex, Layout, hex_name, point_of
from farstride.maps.hexmap import (
    BLANK,
    LONGEST_LABEL,
    MOST_HEXES,
    HexMap,
    Line,
    Place,
    check_bytes,
    check_lines,
    check_size,
)

QUOTES = '"“”„'
DRAWING_FIRST = ("include", "text", "glow", "label", "license", "other", "url")
DRAWING_SECOND = ("attributes", "path", "lib", "xml")
ESCAPES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"} | {
    q: f"&#{ord(q)};" for q in QUOTES[1:] + "|"
}
"""What is escaped in an exported label, which Text Mapper puts into its SVG as it is."""
MOST_WORDS = 20
MOST_LINES = 4 * MOST_HEXES
TRANSFORMS = r"\s*[0-9]{0,4}(?:\s*(?:translate|rotate|scale|skew[XY]|matrix)\([^()]{0,200}\))+"
"""What moves or turns the label before it, with that label's size."""
MOST_LISTED = 8


class _Tail(NamedTuple):
    """All that follows a line's coordinates."""

    words: tuple[str, ...]
    label: str
    others: tuple[str, ...]
    """Further labels, and those that are moved or turned."""


class UnreadableError(Exception):
    """A line that can't be read. `read_text` adds its number."""

    def __init__(self, cause: Text) -> None:
        self.cause = cause


def read_text(text: str) -> HexMap:
    """The map in a Text Mapper text. A line that isn't understood is an `InputError` with its number."""
    check_bytes(len(text))
    reader = _Reader()
    lines = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").split("\n", MOST_LINES)
    if len(lines) > MOST_HEXES:
        check_size(len(lines) if len(lines) > MOST_LINES else sum(map(_starts_a_hex, lines)))
    for number, line in enumerate(lines, 1):
        try:
            if not reader.reads_as_plain(line):
                reader.read(line.strip(), number)
        except UnreadableError as error:
            raise at_line("map", number, error.cause) from None
    return reader.finished()


def _starts_a_hex(line: str) -> bool:
    head = line[:12].partition(" ")[0]
    return head[:1].isdecimal() and "-" not in head


class _Reader:
    """Gathers a map's hexes, lines and options, one line of text at a time."""

    def __init__(self) -> None:
        self._point = re.compile(POINT)
        self._options: set[str] = set()
        self._levels: dict[int, tuple[dict[Hex, tuple[str, ...]], dict[Hex, str]]] = {}
        self._lines: list[tuple[int, str, list[Hex], str]] = []
        self._length = 0
        self._parsed_tails: dict[str, _Tail] = {}
        self._plain_line = re.compile(r"(?:([0-9]{1,5})\.([0-9]{1,5})|([0-9]{2})([0-9]{2})) (.+)").fullmatch
        self._plain_tails: dict[str, tuple[str, ...]] = {}
        self._others: dict[tuple[int, Place], None] = {}
        self._first_seen: dict[tuple[int, tuple[str, ...]], tuple[Hex, int]] = {}
        self._includes: list[str] = []
        self._styled = False
        self._comments = Comments()
        self._markup = ("", 0)
        """What will end the markup that is being skipped, and the line that began it."""

    def reads_as_plain(self, line: str) -> bool:
        """Reads a line of the commonest kind at once: a new hex, with only such words as another has had."""
        if self._markup[0] or not (found := self._plain_line(line)):
            return False
        at, words = (int(found[1] or found[3]), int(found[2] or found[4])), self._plain_tails.get(found[5])
        if words is None or at in (hexes := self._levels[0][0]):
            return False
        hexes[at] = words
        return True

    def read(self, line: str, number: int) -> None:
        if self._markup[0]:
            if self._markup[0] in line.lower():
                self._markup = ("", 0)
        elif line[:1].isdecimal() or line[:1].translate(DASHES) == "-":
            self._read_placed(line, number)
        elif line.startswith(MARK):
            self._comments.read(line)
        elif line and not line.startswith(("#", "```")):
            self._read_drawing(line.lower(), number)

    def _read_drawing(self, line: str, number: int) -> None:
        """Reads a line that has no coordinates: an option is kept, and drawing is skipped."""
        first, second, *_rest = [*line.split(None, 2), ""]
        self._styled |= first not in ("option", "include")
        if first == "option":
            self._options.add(second)
        elif first == "include" and second.rpartition("/")[2] not in LIBRARIES:
            self._includes.append(second)
        elif not (first in DRAWING_FIRST or second in DRAWING_SECOND or first.startswith("<")):
            raise UnreadableError(_not_a_hex(line))
        elif "<svg" in line and "</svg" not in line and not line.endswith("/>"):
            self._markup = ("</svg", number)
        elif line.rfind("<") > line.rfind(">"):
            self._markup = (">", number)

    def _read_placed(self, line: str, number: int) -> None:
        """Reads a line that starts with coordinates: a hex, or a road or river."""
        head, rest = [*line.split(None, 1), ""][:2]
        if rest not in self._parsed_tails:
            self._parsed_tails[rest] = _tail(rest)
        words, label, others = self._parsed_tails[rest]
        if found := self._point.fullmatch(head if head.isascii() else head.translate(DASHES)):
            at, level = point_of(found)
            hexes, labels = self._levels.get(level) or self._levels.setdefault(level, ({}, {}))
            if at in hexes and hexes[at] != BLANK:  # Text Mapper draws one over the other
                words = tuple(dict.fromkeys(hexes[at] + words))[-MOST_WORDS:]
            elif words and not (level or label or others):
                self._plain_tails[rest] = words
            hexes[at] = words or BLANK
            if len(words) > 1:
                self._first_seen.setdefault((level, words), (at, number))
            if label:
                if labels.get(at, label) != label:
                    others = (labels[at], *others)
                labels[at] = label
            for other in others:
                self._others[level, Place(at, "", other)] = None
            return
        points, level = self._points(head.translate(DASHES))
        if not words:
            raise UnreadableError(_("Say what this line is, as in: 0101-0203 road"))
        self._length += len(words) * sum(
            max(abs(a[0] - b[0]), abs(a[1] - b[1]), 1) for a, b in pairwise(points)
        )
        check_lines(self._length)
        self._lines += [(level, kind, points, label or "".join(others[:1])) for kind in words]

    def _points(self, head: str) -> tuple[list[Hex], int]:
        check_lines(len(head) // 16)
        points, start = [], 0
        while found := self._point.match(head, start):
            points.append(point_of(found))
            if found.end() == len(head):
                return [at for at, _level in points], points[0][1]
            start = found.end() + 1
            if head[found.end()] != "-":
                break
        raise UnreadableError(_not_a_hex(head))

    def finished(self) -> HexMap:
        if self._markup[0]:
            raise at_line("map", self._markup[1], _("This SVG is never closed."))
        layout = Layout("horizontal" in self._options, "swap-even-odd" in self._options)
        ground = min(self._levels, default=0)
        hexes, labels = self._levels.get(ground, ({}, {}))
        lines = [
            Line(kind, layout.joined(points), label)
            for level, kind, points, label in self._lines
            if level == ground
        ]
        notes = [_("Only the map's first level is used.")] * (len(self._levels) > 1)
        if self._includes:
            files = [quoted(name.rpartition("/")[2]) for name in self._includes[:MOST_LISTED]]
            notes.append(
                _("Included files aren't fetched, so any hexes in these are left out: {files}.", files=files)
            )
        ours = self._comments.ours  # nobody has seen the lines of a text that was written here
        return HexMap(
            layout=layout,
            hexes=hexes,
            labels=labels,
            lines=tuple(line for line in lines if len(line.hexes) > 1),
            notes=tuple(notes),
            remarks=(_("The file's own styles and drawings are left out."),) * (self._styled and not ours),
            other_names=tuple(place for level, place in self._others if level == ground),
            secrets=self._comments.secrets(layout),
            scale=self._comments.scale,
            laid_at=self._comments.laid_at,
            first_seen=tuple(
                one for (level, _words), one in self._first_seen.items() if level == ground and not ours
            ),
        ).checked()


def _not_a_hex(given: str) -> Text:
    return _(
        "{given} is not a hex or a line. Write them as 0101 forest, 100.100 hill or 0101-0203 road.",
        given=quoted(given),
    )


def _tail(rest: str) -> _Tail:
    """The words and the labels of a line. The first label that isn't moved or turned names the hex."""
    pieces = re.split(f"[{QUOTES}]", rest)  # by turns outside and inside quotes
    if len(pieces) == 1 and (other := re.fullmatch(r"([^#«‘]*)[«‘](.*)[»’]([^»’]*)", rest[:1000])):
        pieces = list(other.groups())
    words: list[str] = []
    names: list[str] = []
    others: list[str] = []
    for at in range(0, len(pieces), 2):
        outside, comment, _remark = pieces[at].partition("#")
        named = re.search(r"(?<![\w-])([\w-]{1,40})=$", outside[-42:])
        words += outside.removesuffix(named[0] if named else "").replace(",", " ").replace(";", " ").split()
        if comment or at + 1 == len(pieces):
            break
        if at + 2 == len(pieces):
            raise UnreadableError(_("A label's closing quote is missing."))
        if moved := re.match(TRANSFORMS, pieces[at + 2][:1000]):
            pieces[at + 2] = pieces[at + 2][moved.end() :]
        if named and named[1].lower() != "name":
            others += filter(_fits, [_shown(pieces[at + 1])])
        elif not _fits(label := _shown(pieces[at + 1])):
            raise UnreadableError(_("A label may have {most} printable characters.", most=LONGEST_LABEL))
        elif named and label:
            others += names[:1]
            names[:1] = [label]
        elif label:
            (others if moved else names).append(label)
    return _Tail(_terms(words), "".join(names[:1]), tuple(filter(None, names[1:] + others)))


def _fits(label: str) -> bool:
    return len(label) <= LONGEST_LABEL and showable(label)


def _shown(label: str) -> str:
    """A label as it is drawn: of a link, `target|shown`, only the second part."""
    if label.startswith("[[") and label.endswith("]]"):
        label = label[2:-2]
    target, _bar, shown = label.partition("|")
    return " ".join(_unescaped(shown or target).split())


def _terms(words: list[str]) -> tuple[str, ...]:
    """The words that say what a hex or a line is, without those for a label's size and place."""
    kept = [word.lower() for word in words if not re.fullmatch(r"[0-9]{1,3}%?|left|right", word, re.I)]
    for word in kept:
        if len(word) > LONGEST_WORD or not word.isprintable() or not any(map(str.isalpha, word)):
            raise UnreadableError(_not_a_hex(word))
    if len(kept) > MOST_WORDS:
        raise UnreadableError(_("A hex may have {most} words. Put a label in quotes.", most=MOST_WORDS))
    return tuple(dict.fromkeys(kept))


def _unescaped(label: str) -> str:
    for sign, entity in reversed(ESCAPES.items()):
        label = label.replace(entity, sign)
    return label


def write_text(hexmap: HexMap) -> str:
    """A map as text that Text Mapper can draw, and `read_text` reads back the same."""
    escapes = str.maketrans(ESCAPES)

    def labelled(text: str, label: str | None) -> str:
        return f'{text} "{label.translate(escapes)}"' if label else text

    options = {"option horizontal": hexmap.layout.pointy, "option swap-even-odd": hexmap.layout.swapped}
    lines = [option for option, chosen in options.items() if chosen]
    others: dict[Hex, list[str]] = {}
    for at, _kind, name in hexmap.other_names:
        above = others.setdefault(at, [])
        above.append(f"{labelled('', name)} translate(0,{-25 * (len(above) + 1)})")
    lines += [
        labelled(f"{hex_name(at)} {' '.join(words)}", hexmap.labels.get(at)) + "".join(others.get(at, ()))
        for at, words in sorted(hexmap.hexes.items())
    ]
    for kind, hexes, label in hexmap.lines:
        dotted = any("." in hex_name(at) for at in hexes)
        level = ".00" * dotted  # Text Mapper reads no dotted point of a line without it
        lines.append(labelled(f"{'-'.join(hex_name(at, dotted) + level for at in hexes)} {kind}", label))
    return "\n".join([*lines, *styles_of(hexmap), *comments_of(hexmap), ""])
