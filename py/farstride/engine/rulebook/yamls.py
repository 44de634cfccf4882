"""Reads YAML that may come from a stranger. Scalars stay text, so that `no` is a name and `2/3` is exact."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from farstride.engine.rulebook.document import Document
from farstride.engine.text.errors import DataError
from farstride.engine.text.names import quoted
from farstride.engine.text.numerals import TWO_READINGS, ambiguous
from farstride.engine.text.texts import Text, _

DEEPEST = 10
MOST_VALUES = 10_000
"""The most values in a document, with every alias counted as all that it stands for."""
MERGE = "<<"
CUT = r"[ \t]+#(?:[^\s#]| \d)[^\r\n]*"
"""A comment that reads like `#3` rather than `# a remark`."""


class _Anchored(NamedTuple):
    """A value that an anchor names, with the number of values in it."""

    value: Any
    size: int


def read_yaml(text: str, fast: bool = False) -> Document:
    """Reads one YAML document. `fast` uses libyaml if it is there, whose messages differ from the browser's."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader) if fast else yaml.BaseLoader
    text = unpasted(text.removeprefix("\ufeff"))
    try:
        return _Reader(text, iter(yaml.parse(text, loader))).document()
    except yaml.MarkedYAMLError as error:
        unclosed = error.context and any(word in error.context for word in ("flow", "quoted", "simple key"))
        mark = (error.context_mark if unclosed else None) or error.problem_mark
        line = mark.line + 1 if mark else 1
        if "'\\t'" in str(error.problem):
            raise DataError("", _("YAML takes no tabs. Use spaces."), line) from None
        cause = (
            _("This is not YAML. Check the brackets, commas, colons and quotation marks from here on.")
            if unclosed
            else _(
                "This is not YAML. Check the indentation, and quote a text that has a colon or starts with a symbol."
            )
        )
        raise DataError("", cause, line) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise DataError("", _("This has characters that can't be shown. Type it again."), line) from None
    except DataError:
        raise
    except (ValueError, OverflowError):  # an escape such as "\U99999999"
        raise DataError("", _("This has characters that can't be shown. Type it again.")) from None


def unpasted(text: str) -> str:
    """A text with spaces in place of what editors and chats add: no-break spaces and a code fence."""
    return re.sub(r"(?m)^```\w* *(?=\r?$)", lambda fence: " " * len(fence[0]), text.replace("\u00a0", " "))


class _Reader:
    """Builds plain data from PyYAML's events, within the limits, and notes the line of each key."""

    def __init__(self, text: str, events: Iterator[Any]) -> None:
        self._text, self._events = text, events
        self._cuts: dict[tuple[str, ...], str] = {}
        self._anchors: dict[str, _Anchored] = {}
        self._lines: dict[tuple[str, ...], int] = {}
        self._cut = re.compile(CUT)
        self._count = 0

    def document(self) -> Document:
        documents: list[Any] = []
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                if documents and getattr(event, "value", None) != "":
                    raise DataError("", _("A second document starts here. Keep one."), _line(event))
                documents.append(self._value(event, ()))
        return Document(documents[0] if documents else {}, self._lines, self._cuts)

    def _value(self, event: Any, path: tuple[str, ...]) -> Any:
        before = self._count
        known = (
            self._anchors.get(str(event.anchor)) if isinstance(event, yaml.AliasEvent) else _Anchored(None, 1)
        )
        if known is None:
            raise _wrong(
                path,
                event,
                _(
                    "{given} is not defined above. Put it in quotes if it is a text.",
                    given=quoted(f"*{event.anchor}"),
                ),
            )
        self._count += known.size
        if self._count > MOST_VALUES or len(path) > DEEPEST:
            message = _(
                "This is too large. It may have {most} values, aliases included, {deep} levels deep.",
                most=MOST_VALUES,
                deep=DEEPEST,
            )
            raise _wrong(path[:2], event, message)
        if isinstance(event, yaml.AliasEvent):
            return known.value
        if event.tag:
            raise _wrong(path, event, _("Tags are not read. Leave {given} out.", given=quoted(event.tag)))
        if isinstance(event, yaml.ScalarEvent):
            value: Any = event.value
            if (
                not event.style
                and event.end_mark
                and (cut := self._cut.match(self._text, event.end_mark.index))
            ):
                self._cuts[path] = cut[0].rstrip()
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._item(inner, (*path, str(at))) for at, inner in enumerate(self._inside())]
        else:
            value = self._mapping(path)
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(value, self._count - before)
        return value

    def _inside(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _item(self, event: Any, path: tuple[str, ...]) -> Any:
        self._lines.setdefault(path, _line(event))
        return self._value(event, path)

    def _mapping(self, path: tuple[str, ...]) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key in self._inside():
            if not isinstance(key, yaml.ScalarEvent):
                raise _wrong(path, key, _("A key must be a plain name."))
            if key.value in mapping:
                raise _wrong((*path, key.value), key, _("This is given twice. Keep one."))
            self._lines[(*path, key.value)] = _line(key)
            earlier = next(reversed(mapping.items()), ("", ""))
            mapping[key.value] = self._value(next(self._events), (*path, key.value))
            if (
                mapping[key.value] == ""
                and re.fullmatch(r"[0-9]{1,20} ?%?", key.value)
                and _is_whole(earlier[1])
            ):
                raise _wrong((*path, earlier[0]), key, _split_by_comma(earlier[1], key.value))
        return mapping.pop(MERGE) | mapping if isinstance(mapping.get(MERGE), dict) else mapping


def _split_by_comma(whole: str, rest: str) -> Text:
    """The message for a decimal comma that YAML took as the end of a value."""
    typed, number = f"{whole},{rest}", f"{whole}.{rest}"
    if re.fullmatch(TWO_READINGS, typed):
        return ambiguous(typed, whole + rest, number)
    return _("Inside braces, a comma splits {typed} in two. Write {number}.", typed=typed, number=number)


def _is_whole(value: object) -> bool:
    return isinstance(value, str) and re.fullmatch(r"[-+]?[0-9]{1,20}", value) is not None


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _wrong(path: tuple[str, ...], event: Any, text: Text) -> DataError:
    return DataError(".".join(part[:40] for part in path), text, _line(event))
