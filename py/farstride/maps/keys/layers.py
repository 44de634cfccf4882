"""Parts one hex's lines of Markdown by their labels, such as `**Hidden:**` or `### Secrets`."""

import re
from collections.abc import Iterator, Sequence

from farstride.maps.keys.entries import LAYERS, part_called
from farstride.maps.keys.passages import UNLABELLED

LABEL = re.compile(
    r"(?:^\W{0,6}?|(?<=[.!?;)*\"”]\s))[*_(]{0,2}([^\W\d_][\w\s]{1,20}?)[*_]{0,2}\s?::?(?:[*_]{1,2}(?=\s|$))?"
)
ALONE = re.compile(r"#{1,6} +(.{1,40})|\[!(\w{1,20})\][-+]?|\*\*([^*]{1,40})\*\*")
"""A label that is a whole line: a heading, a callout, or a few bold words."""
ITEM = re.compile(r"(?:[-*+]|\d{1,2}[.)]) +")
COMMENT_ENDS = {"%%": "%%", "<!--": "-->"}


def unescaped(text: str) -> str:
    return re.sub(r"\\([\\<%*#:!\[])", r"\1", text)


def layered(lines: Sequence[str]) -> list[tuple[str, str]]:
    """Each paragraph or item, with its part. A label counts until the next, and a comment is a secret."""
    text, comments = _without_comments("\n".join(lines))
    found: list[tuple[str, list[str]]] = []
    layer, wraps = UNLABELLED, False
    for raw in text.split("\n"):
        line = raw.strip().lstrip("> ")
        if item := ITEM.match(line):
            line, wraps = line[item.end() :], False
        if not line.strip("-*_=`"):
            wraps = False
        elif (alone := ALONE.fullmatch(line)) and (
            part := part_called(line if alone[2] is None else alone[2])
        ):
            layer, wraps = part if part != "encounters" else "secret", False
        elif alone and alone[1]:  # no label says that what follows another heading is for the players
            layer, wraps = "secret" if layer else layer, False
            found.append((layer, [f"**{alone[1]}**"]))
        else:
            for label, piece in _pieces(line):
                layer, wraps = label or layer, wraps and not label
                if piece and wraps:
                    found[-1][1].append(piece)
                elif piece:
                    found.append((layer, [piece if layer in (*LAYERS, UNLABELLED) else piece.rstrip(".")]))
                    wraps = layer in (*LAYERS, UNLABELLED) and not line.startswith("|")
                    layer = layer if layer in LAYERS else _layer_before(found)
    return [(part, unescaped(" ".join(pieces))) for part, pieces in found] + [
        ("secret", one) for one in comments
    ]


def _layer_before(found: list[tuple[str, list[str]]]) -> str:
    """The layer that goes on after a name or a region."""
    return next(
        (part for part, _pieces in found[:-4:-1] if part in (*LAYERS, UNLABELLED)),
        "secret" * (len(found) > 2),
    )


def _pieces(line: str) -> Iterator[tuple[str | None, str]]:
    """The texts of a line, each with the part that a label before it names."""
    part, start = None, 0
    for label in LABEL.finditer(line):
        if named := part_called(label[1]):
            yield part, line[start : label.start()].strip()
            part, start = ("secret", label.start()) if named == "encounters" else (named, label.end())
    yield part, line[start:].strip()


def _without_comments(text: str) -> tuple[str, list[str]]:
    """A text without Obsidian's and HTML's comments, and those. One that is never closed runs to the end."""
    kept, comments, at = [], [], 0
    opening = re.compile(r"(?<!\\)(?:%%|<!--)")
    while found := opening.search(text, at):
        end = text.find(COMMENT_ENDS[found[0]], found.end())
        end = len(text) if end < 0 else end
        kept.append(text[at : found.start()])
        comments.append(text[found.end() : end])
        at = end + len(COMMENT_ENDS[found[0]])
    return "".join([*kept, text[at:]]), comments
