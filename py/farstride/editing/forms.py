"""The editor's forms by their paths: opening one, saving it into a pack's text, and taking its part out again."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from farstride.editing.draft import Draft
from farstride.editing.figures import GENERAL, NEW, PASTED, Path, figure_at, is_table, shape_at, title_of
from farstride.editing.outline import can_grow
from farstride.editing.part import Part
from farstride.editing.pasted_rows import PastedRows
from farstride.editing.random_tables import NewEncounters, NewTable, TableRows
from farstride.editing.remarks import Naming, Note, Ruling, TextOnly
from farstride.editing.rows import Figures, NewRow
from farstride.editing.supplies import Supply, counters_of
from farstride.engine.game import Game
from farstride.engine.packs.changes import part_at
from farstride.engine.packs.reading import PackError
from farstride.engine.records import Json
from farstride.engine.text.errors import DataError, InputError, at_line
from farstride.engine.text.names import refuse_unknown
from farstride.engine.text.texts import Language, Text, _, about

if TYPE_CHECKING:
    from farstride.messages.packs import PartForm


def form_at(game: Game[Any], pack: str, path: Path, say: Language) -> "PartForm":
    part = _part_at(Draft(game, pack), path, say)
    form, removal = part.form(), part.removal()
    return {
        "title": say(form.title),
        "about": say(form.about or ""),
        "fields": list(form.fields),
        "links": [{"path": ".".join(to), "label": say(label)} for to, label in form.links.items()],
        "removal": removal and say(removal),
    }


def saved(game: Game[Any], pack: str, path: Path, given: Json, say: Language) -> str:
    """The pack with a form's values in it. Fields that are left out, or are as they were, change nothing."""
    part = _part_at(Draft(game, pack), path, say)
    fields = {field["name"]: field for field in part.form().fields}
    refuse_unknown(given, fields)
    present = {name: field["default"] for name, field in fields.items()}
    changed = {name: raw for name, raw in given.items() if str(raw).strip() != str(present[name])}
    for name, raw in changed.items():
        if fields[name]["kind"] == "choice" and raw not in [
            option["key"] for option in fields[name]["options"]
        ]:
            raise InputError(name, _("That is no longer on offer. Choose again."))
    if not changed and path[-1] not in (NEW, PASTED):
        return pack
    return _checked(part, lambda: part.change(changed, present | changed))


def removed(game: Game[Any], pack: str, path: Path, say: Language) -> str:
    """The pack without what it has at a path."""
    part = _part_at(Draft(game, pack), path, say)
    return _checked(part, part.remove) if part.removal() else pack


def _checked(part: Part, change: Callable[[], None]) -> str:
    """The text after a change, if that is a good pack with no new doubts. A fault is put at its field."""
    draft = part.draft
    try:
        change()
        text = draft.text()
        book = draft.game.book_with(text)
    except DataError as error:
        raise _at_field(part, tuple(error.path.split(".")), error.text, error.below) from None
    except PackError as error:
        raise _at_field(part, error.path, error.cause, error.below) from None
    assert draft.book.house
    before = [(doubt.path, doubt.hint) for doubt in draft.book.house.doubts]
    for doubt in book.house.doubts:
        if (doubt.path, doubt.hint) not in before:
            raise _at_field(part, doubt.path, doubt.hint, 0)
    return text


def _at_field(part: Part, path: Path, cause: Text, below: int) -> InputError:
    field, line = part.field_at(path), part.line_at(path)
    if (line or not field) and any(path):
        cause = about(title_of(part.book, path[:3]), cause)
    return (
        at_line(field, line or below, cause)
        if field and (line or below)
        else InputError(field or "pack", cause)
    )


def _part_at(draft: Draft, path: Path, say: Language) -> Part:
    kind = _kind_at(draft, path)
    if kind is PastedRows:
        return PastedRows(draft, path, say, _part_at)
    part = kind(draft, path, say) if kind else None
    if not part or (isinstance(part, TableRows) and not part.exists()):
        raise InputError("path", _("These rules no longer have that part."))
    return part


def _kind_at(draft: Draft, path: Path) -> type[Part] | None:
    book = draft.book
    assert book.house
    has_day = "tables" in book.annexed
    match path:
        case ("name",):
            return Naming
        case ("notes", number):
            return Note if number in (NEW, *(str(at + 1) for at in range(len(book.house.notes)))) else None
        case ("rulings", key):
            return Ruling if key in book.rulings and book.rulings[key].switchable else None
        case ("tables", key, *_case) if has_day:
            return {NEW: NewEncounters, PASTED: NewTable}.get(key, TableRows)
        case ("counters", key) if has_day:
            return PastedRows if key == PASTED else Supply if key in (NEW, *counters_of(book)) else None
        case (section, *_within) if section in book.annexed:
            return TextOnly
        case (section, key) if key in (NEW, PASTED):
            return (NewRow if key == NEW else PastedRows) if can_grow(book, section) else None
    if path == (GENERAL,) or path == ("map", "grounds"):
        return Figures if part_at(book, path[:1]) or path == (GENERAL,) else None
    shape = shape_at(type(book), path)
    holder = path[:-1] if figure_at(book, path) else path
    is_there = shape and not is_table(shape) and path != ("dice",) and part_at(book, holder) is not None
    return Figures if is_there else None
