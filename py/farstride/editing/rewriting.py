"""Changes a YAML text so that it says other data, and leaves all else as it was typed: comments, order and layout.

The text is cut and spliced at the places that PyYAML reports. A library that writes the whole document anew would
move what it was not asked to change.
"""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from farstride.engine.records import Json
from farstride.engine.rulebook.yamls import MERGE, read_yaml, unpasted
from farstride.engine.text.errors import DataError
from farstride.engine.text.texts import _

INDENT = 2
LONGEST_FLOW = 64
"""A longer row or list is written on several lines."""
PLAIN = r"-?[\w(+×](?:[\w ./%+'’()×–-]*[\w.%'’)+])?"
"""A text that needs no quotation marks, even between braces."""


class _Node(NamedTuple):
    """Where a value is in the text. Only a mapping has `entries`."""

    start: int
    end: int
    column: int
    scalar: str | None = None
    entries: "list[tuple[_Node, _Node]] | None" = None
    flow: bool = False


class _Splice(NamedTuple):
    start: int
    end: int
    new: str


def rewritten(text: str, data: Json) -> str:
    """The text, changed as little as will make it read as `data`. Raises `DataError` if that can't be done."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").removesuffix("\n") + "\n"
    old = read_yaml(text).data
    for blocks in (True, False):  # a block of lines may swallow a comment that follows it
        new = _Rewriter(text, blocks).rewrite(old, data)
        if _same(read_yaml(new).data, data):
            return new
    raise DataError("", _("The text shares this part with another, by “&” or “<<”. Change it in the text."))


def _same(read: object, wanted: object) -> bool:
    """A section with nothing left in it reads as an empty text."""
    if isinstance(read, dict) and isinstance(wanted, dict):
        return read.keys() == wanted.keys() and all(_same(read[key], wanted[key]) for key in read)
    return read == wanted or (read == "" and wanted == {})


class _Rewriter:
    def __init__(self, text: str, blocks: bool) -> None:
        self._text, self._blocks = text, blocks
        self._events = iter(yaml.parse(unpasted(text), yaml.BaseLoader))
        self._comments: list[re.Match[str]] = []
        self._read_to = 0
        self._splices: list[_Splice] = []

    def rewrite(self, old: Json, new: Json) -> str:
        root = self._node(next(event for event in self._events if isinstance(event, yaml.NodeEvent)))
        self._note_comments(len(self._text), len(self._text))
        self._mapping(root, old, new, 0)
        parts, done = [], 0
        for start, end, put in sorted(self._splices, key=lambda splice: splice[:2]):
            parts += [self._text[done:start], put]
            done = end
        return "".join([*parts, self._text[done:]])

    def _node(self, event: Any) -> _Node:
        start, end, column = event.start_mark.index, event.end_mark.index, event.start_mark.column
        if isinstance(event, yaml.ScalarEvent):
            end = start + len(self._text[start:end].rstrip())
            self._note_comments(self._line_end(start) if event.style in ("|", ">") else start, end)
            return _Node(start, end, column, event.value)
        if isinstance(event, yaml.AliasEvent):
            return _Node(start, end, column)
        inside = []
        while not isinstance(last := next(self._events), yaml.CollectionEndEvent):
            inside.append(self._node(last))
        assert last.end_mark
        end = last.end_mark.index if event.flow_style else inside[-1].end
        is_mapping = isinstance(event, yaml.MappingStartEvent)
        entries = list(zip(inside[::2], inside[1::2], strict=True)) if is_mapping else None
        return _Node(start, end, column, None, entries, bool(event.flow_style))

    def _note_comments(self, up_to: int, go_on_from: int) -> None:
        """Outside the texts of keys and values, every # begins a comment."""
        self._comments += re.compile("#.*").finditer(self._text, self._read_to, up_to)
        self._read_to = max(up_to, go_on_from)

    def _line_start(self, at: int) -> int:
        return self._text.rfind("\n", 0, at) + 1

    def _line_end(self, at: int) -> int:
        return self._text.index("\n", at)

    def _cut(self, start: int, end: int, new: str, above: int) -> None:
        """Any comments in what is cut go on lines of their own, before the line that starts at `above`."""
        indent = " " * _indent_of(self._text[above : self._line_end(above)])
        kept = "".join(f"{indent}{one[0]}\n" for one in self._comments if start <= one.start() < end)
        self._splices += [_Splice(above, above, kept), _Splice(start, end, new)]

    def _mapping(self, node: _Node, old: Json, new: Json, above: int) -> None:
        entries = node.entries or []
        gone = [key.scalar not in (*new, MERGE) for key, _value in entries]
        for at, (key, value) in enumerate(entries):
            name, line = str(key.scalar), above if node.flow else self._line_start(key.start)
            if gone[at]:
                self._cut(*self._span_of(node, at, all(gone[:at])), "", line)
            elif name == MERGE or old[name] == new[name]:
                continue
            elif value.entries is not None and isinstance(new[name], dict):
                self._mapping(value, old[name], new[name], line)
            elif node.flow:
                self._cut(key.end, value.end, f": {_inline(new[name])}", line)
            else:
                self._replace(key, value, new[name])
        typed = {key.scalar for key, _value in entries}
        if added := {
            name: value for name, value in new.items() if name not in typed and old.get(name) != value
        }:
            self._add(node, added, all(gone))

    def _span_of(self, node: _Node, at: int, is_first: bool) -> tuple[int, int]:
        """An entry with its lines, or with one of the commas beside it."""
        entries = node.entries or []
        key, value = entries[at]
        if not node.flow:
            return self._line_start(key.start), self._line_end(value.end) + 1
        if not is_first:
            return entries[at - 1][1].end, value.end
        return key.start, entries[at + 1][0].start if entries[at + 1 :] else node.end - 1

    def _replace(self, key: _Node, value: _Node, new: object) -> None:
        """A remark at the end of the value's line stays on the key's."""
        first, *rest = self._lines(new, key.column)
        end = self._line_end(value.end)
        self._cut(key.end, value.end, f":{first}", self._line_start(key.start))
        self._splices.append(_Splice(end, end, "".join(f"\n{line}" for line in rest)))

    def _add(self, node: _Node, added: Json, is_empty: bool) -> None:
        entries = node.entries or []
        if node.flow:
            at = node.end - 1 if is_empty else entries[-1][1].end
            self._splices.append(_Splice(at, at, ("" if is_empty else ", ") + _inline(added)[1:-1]))
            return
        column = entries[0][0].column
        # Comments that are indented under the last entry are its own.
        its_comments = re.compile(rf"(?: {{{column + 1},}}#.*\n)*").match(
            self._text, self._line_end(node.end) + 1
        )
        assert its_comments
        lines = "".join(f"{line}\n" for line in self._entry_lines(added, column))
        self._splices.append(_Splice(its_comments.end(), its_comments.end(), lines))

    def _entry_lines(self, data: Json, column: int) -> Iterator[str]:
        for name, value in data.items():
            first, *rest = self._lines(value, column)
            yield from (f"{' ' * column}{_inline(name)}:{first}", *rest)

    def _lines(self, value: object, column: int) -> list[str]:
        """What follows the colon of a key in this column, and then any more lines."""
        inner, inline = " " * (column + INDENT), _inline(value)
        if isinstance(value, str) and self._blocks and value.endswith("\n"):
            return [" |", *(inner + line if line else "" for line in value[:-1].split("\n"))]
        if (
            isinstance(value, dict)
            and value
            and (not column or len(inline) > LONGEST_FLOW or "\\n" in inline)
        ):
            return ["", *self._entry_lines(value, column + INDENT)]
        if isinstance(value, list) and len(inline) > LONGEST_FLOW:
            return ["", *(f"{inner}- {_inline(item)}" for item in value)]
        return [f" {inline}"]


def _indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _inline(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_inline(name)}: {_inline(part)}" for name, part in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if re.fullmatch(PLAIN, str(value)):
        return str(value)
    quoted = json.dumps(value, ensure_ascii=False)
    return "".join(sign if sign.isprintable() else f"\\U{ord(sign):08x}" for sign in quoted)
