"""Parts one hex's lines of Markdown by their labels, such as `**Hidden:**` or `### Secrets`."""

import re
from collections.abc import Iterator, Sequence

from farstride.maps.keys.entries import LAYERS, part_called
from farstride.maps.keys.passages import UNLABELLED

LABEL = re.compile(
    r"(?:^\W{0,6}?|(?<=[.!?;)*\"”]\s))[*_(]{0,2}([^\W\d_][\w\s]{1,20}?)[*_]{0,2}\s?::?(?:[*_]{1,2}(?=\s|$))?"
)
LEADS = re.compile(
    r"#{1,6} +(?P<heading>.{1,80})|\[!(?P<callout>[\w-]{1,20})\][-+]?|"
    r"\W{0,4}?(?P<marks>\*\*|[*_])(?P<emphasised>[^\W_][^*_]{0,40}?)(?::(?P=marks)|(?P=marks)(?:\s?:|\s[-–—]|$))|"
    r"(?P<plain>[^\W_][^.:!?*]{0,30}):(?=\s|$)"
)
"""How a line may begin a new part: as a heading, as a callout, or with a few words that are set apart."""
ITEM = re.compile(r"(?:[-*+]|\d{1,2}[.)]) +")
READ_ALOUD = ("quote", "cite", "read-aloud", "readaloud")
"""The callouts that say nothing of their layer. Any other is the referee's."""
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
            continue
        if lead := LEADS.match(line):
            layer, line, wraps = _after_lead(lead, layer, wraps)
        for label, piece in _pieces(line, named=layer not in ("hidden", "secret")):
            layer, wraps = label or layer, wraps and not label
            if piece and wraps:
                found[-1][1].append(piece)
            elif piece:
                found.append((layer, [piece if layer in (*LAYERS, UNLABELLED) else piece.rstrip(".")]))
                wraps = layer in (*LAYERS, UNLABELLED) and not (
                    line.startswith("|") or (lead and lead["heading"])
                )
                layer = layer if layer in LAYERS else _layer_before(found)
    return [(part, unescaped(" ".join(pieces))) for part, pieces in found] + [
        ("secret", one) for one in comments
    ]


def _after_lead(lead: re.Match[str], layer: str, wraps: bool) -> tuple[str, str, bool]:
    """The layer from here on, the line's text, and whether that goes on from the line before.

    What stands under a title of the referee's own, such as `**Treasure:**`, is never taken for the landmark.
    """
    title = lead["heading"] or lead["callout"] or lead["emphasised"] or lead["plain"]
    line, part = lead.string, part_called(title)
    if part and part != "encounters" and not (part == "name" and layer in ("hidden", "secret")):
        return part, line[lead.end() :].strip(), False
    words = set(map(part_called, re.findall(r"[^\W_]+", title)[:6]))
    deeper = next((one for one in ("secret", "hidden") if one in words), None)
    if not deeper and (lead["plain"] or lead["callout"] in READ_ALOUD):
        return layer, line[lead.end() :].strip() if lead["callout"] else line, wraps and not lead["callout"]
    text = f"**{title}**" if lead["heading"] else line[lead.end() :].strip() if lead["callout"] else line
    return deeper or ("hidden" if layer == "hidden" and not lead["heading"] else "secret"), text, False


def _layer_before(found: list[tuple[str, list[str]]]) -> str:
    """The layer that goes on after a name or a region."""
    return next(
        (part for part, _pieces in found[:-4:-1] if part in (*LAYERS, UNLABELLED)),
        "secret" * (len(found) > 2),
    )


def _pieces(line: str, named: bool) -> Iterator[tuple[str | None, str]]:
    """The texts of a line, each with the part that a label before it names. A name within a secret is no label."""
    part, start = None, 0
    for label in LABEL.finditer(line):
        called = part_called(label[1])
        if called and (called != "name" or (named and part not in ("hidden", "secret"))):
            yield part, line[start : label.start()].strip()
            part, start = ("secret", label.start()) if called == "encounters" else (called, label.end())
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
