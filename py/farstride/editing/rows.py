"""The forms for a book's own figures: one figure, a whole row or section, or a new row."""

from dataclasses import MISSING, fields
from typing import TYPE_CHECKING

from farstride.editing.controls import cleaned, field_of, for_pack
from farstride.editing.draft import Draft
from farstride.editing.figures import (
    GENERAL,
    PASTED,
    Figure,
    Path,
    figure_at,
    figures_in,
    shape_at,
    title_of,
)
from farstride.editing.labels import ADDING
from farstride.editing.part import BACK_TO_THE_BOOK, Form, Part, new_key, taken
from farstride.engine.packs.changes import part_at
from farstride.engine.packs.merging import NOTHING
from farstride.engine.packs.scalars import WORDINGS, as_key
from farstride.engine.records import Json
from farstride.engine.rulebook.tables import Bands
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import Language, Text, _, about

if TYPE_CHECKING:
    from farstride.messages.forms import Field

IN_VIEW = {
    "terrain": ("encounter",),
    "weather": ("speed",),
    "regions": ("speed", "encounter"),
    "modes": ("on", "distance"),
}
"""By table, the keys that a row's form doesn't fold away, though the table has no column for them."""


class Figures(Part):
    """One figure, or all those of a row, a die or a section."""

    def __init__(self, draft: Draft, path: Path, say: Language) -> None:
        super().__init__(draft, path, say)
        alone = path != ("map", "grounds") and figure_at(self.book, path)
        self.figures = {one.name: one for one in ([alone] if alone else figures_in(self.book, path))}
        self._alone = bool(alone)
        if path[0] == "dice" and "count" not in draft.game.data["dice"][path[1]]:
            self.figures.pop("count", None)  # its rule rolls just one

    def form(self) -> Form:
        whole = self.path[:-1] if self._alone and len(self.path) > 1 else None
        links = {whole: _("See all: {name}", name=title_of(self.book, whole))} if whole else {}
        return Form(
            title_of(self.book, self.path), list(map(self._field, self.figures.values())), links=links
        )

    def _field(self, figure: Figure) -> "Field":
        field, printed = field_of(figure, self.say), self._printed(figure)
        if printed and (self._alone or printed.value != figure.value):
            in_book = self.say(about(_("The book"), printed.words()))
            field["help"] = f"{in_book}. {field['help']}" if "help" in field else in_book
        if not self._alone and _is_rare(figure):
            field["rare"] = True
        return field

    def _printed(self, figure: Figure) -> Figure | None:
        """The same figure in the game's own book, if that has its row."""
        printed = self.draft.printed
        return figure.in_book(printed) if printed and self.draft.is_printed(figure.path) else None

    def change(self, changed: Json, values: Json) -> None:
        for name, raw in changed.items():
            self._put(self.figures[name], raw)
            if name in ("low", "high"):
                self._move_neighbour(self.figures[name], raw)

    def _put(self, figure: Figure, raw: object) -> None:
        value, printed = for_pack(figure, raw), self._printed(figure)
        if printed and for_pack(printed, field_of(printed, self.say)["default"]) == value:
            return self.draft.drop(figure.path)
        if printed and isinstance(value, dict) and not {*(printed.value or ())} <= {*map(as_key, value)}:
            raise InputError(figure.name, _("The book's entries can be changed, but not left out."))
        if value or (printed and value == []):
            return self.draft.put(figure.path, value)
        can_be_none = figure.shape.optional and figure.name not in WORDINGS
        if printed and can_be_none:
            return self.draft.put(figure.path, NOTHING[-1])
        if (printed or figure.shape.required) and figure.name not in WORDINGS and len(figure.path) < 4:
            raise InputError(figure.name, _("This can't be left empty."))
        return self.draft.drop(figure.path)

    def _move_neighbour(self, end: Figure, raw: object) -> None:
        """Rows that cover the numbers in order stay so: the next begins where this one ends."""
        table, step = part_at(self.book, end.path[:1]), 1 if end.name == "high" else -1
        number = cleaned(raw).replace("−", "-")
        if isinstance(table, Bands) and number.removeprefix("-").isdecimal():
            neighbour = list(table)[list(table).index(end.path[1]) + step]
            path = (end.path[0], neighbour, "low" if step > 0 else "high")
            self._put(end._replace(path=path), int(number) + step)

    def field_at(self, path: Path) -> str | None:
        return next((name for name, one in self.figures.items() if path[: len(one.path)] == one.path), None)

    def _paths(self) -> list[Path]:
        """The pack's keys that the part stands for."""
        return [one.path for one in self.figures.values()] if self.path == (GENERAL,) else [self.path]

    def removal(self) -> Text | None:
        is_own = not self.is_printed()
        if is_own and (self._alone or len(self.path) == 1 or self.path[0] == "map"):
            return None  # there is nothing to go back to
        given = any(self.draft.given(path) not in (None, "", {}) for path in self._paths())
        return super().removal() if is_own else BACK_TO_THE_BOOK if given else None

    def remove(self) -> None:
        for name in ("low", "high"):
            if name in self.figures and (printed := self._printed(self.figures[name])):
                self._move_neighbour(printed.in_book(self.book), printed.value)
        for path in self._paths():
            self.draft.drop(path)


class NewRow(Part):
    """A row that is added to one of the book's tables."""

    def __init__(self, draft: Draft, path: Path, say: Language) -> None:
        super().__init__(draft, path, say)
        self.figures = {one.name: one for one in figures_in(self.book, path)}

    def form(self) -> Form:
        section = self.path[0]
        title = ADDING.get(section) or about(_("Add a row"), title_of(self.book, (section,)))
        pasting: dict[Path, object] = {(section, PASTED): _("Paste several")}
        return Form(title, list(map(self._field, self.figures.values())), links=pasting)

    def _field(self, figure: Figure) -> "Field":
        field = field_of(_Unset(*figure), self.say)
        return {**field, "rare": True} if _is_rare(_Unset(*figure)) else field

    def change(self, changed: Json, values: Json) -> None:
        section, name = self.path[0], cleaned(values["label"])
        key = self.draft.key_named(section, new_key(name))
        labels = {as_key(self.say(row.label)) for row in (part_at(self.book, (section,)) or {}).values()}
        if (
            self.draft.is_printed((section, key))
            or self.draft.given((section, key)) is not None
            or key in labels
        ):
            raise taken(name)
        row = {}
        for figure in self.figures.values():
            if figure.name in changed or figure.shape.required:
                row[figure.name] = for_pack(figure, values[figure.name])
            if figure.shape.required and not row[figure.name]:
                raise InputError(figure.name, _("This can't be left empty."))
        self.path = (section, key)
        self.draft.put(self.path, {name: value for name, value in row.items() if value})

    def field_at(self, path: Path) -> str | None:
        return path[2] if path[:2] == self.path and path[2:] and path[2] in self.figures else None

    def removal(self) -> None:
        return None


class _Unset(Figure):
    """A figure of a row that isn't there yet.

    It has its type's default. Without one, a factor starts from 1, and a terrain's chances from the first terrain's.
    """

    @property
    def value(self) -> object:
        if not self.shape.required or self.name == "label":
            return _default_of(self)
        if self.style == "factor":
            return 1
        first = next(iter(part_at(self.book, self.path[:1]) or ()), "") if self.path[0] == "terrain" else ""
        return part_at(self.book, (self.path[0], first, self.name)) if first else _default_of(self)


def _default_of(figure: Figure) -> object:
    row = shape_at(type(figure.book), figure.path[:-1])
    assert row
    default = next(field.default for field in fields(row.kind) if field.name == figure.name)
    return None if default is MISSING else default


def _is_rare(figure: Figure) -> bool:
    """A row's key that is seldom given, and isn't given here."""
    if len(figure.path) != 3 or figure.path[0] in ("dice", "map") or figure.shape.required:
        return False
    in_view = figure.name in IN_VIEW.get(figure.path[0], ()) or (figure.column and figure.name != "note")
    return not in_view and (figure.name == "also" or figure.value == _default_of(figure))
