"""The forms for what a pack says about itself: its name, its notes and its rulings."""

from farstride.editing.controls import choice_field, cleaned, text_field
from farstride.editing.figures import NEW, Path, title_of
from farstride.editing.labels import ADDING, ANYWHERE
from farstride.editing.part import Form, Part
from farstride.engine.forms.rulings import bare_scope, ruling_field
from farstride.engine.packs.changes import setting_of
from farstride.engine.packs.scalars import LONGEST_NOTE, as_key
from farstride.engine.records import Json
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import _, about


class Naming(Part):
    def form(self) -> Form:
        house, say = self.book.house, self.say
        assert house
        credit = text_field("credit", _("Credit"), say(house.credit or ""), say, LONGEST_NOTE)
        fields = [text_field("name", ANYWHERE["label"], say(house.name), say), credit]
        credit |= {"rare": not house.credit, "help": say(_("It is shown with the rules and tables."))}
        return Form(_("Rename"), fields)

    def change(self, changed: Json, values: Json) -> None:
        for name, raw in changed.items():
            if cleaned(raw) or name == "name":
                self.draft.put((name,), cleaned(raw))
            else:
                self.draft.drop((name,))

    def field_at(self, path: Path) -> str | None:
        return path[0] if path in (("name",), ("credit",)) else None

    def removal(self) -> None:
        return None


class Note(Part):
    """A pack's notes are a list, or else all are by the ids of their rules. The path has the note's number."""

    def _notes(self) -> list[str] | dict[str, str]:
        given = self.draft.given(("notes",)) or []
        notes: list[str] | dict[str, str] = [given] if isinstance(given, str) else given
        return notes

    def form(self) -> Form:
        assert self.book.house
        say, notes, is_new = self.say, self._notes(), self.path[1] == NEW
        text = "" if is_new else say(self.book.house.notes[int(self.path[1]) - 1].text)
        fields = [text_field("text", ANYWHERE["note"], text, say, LONGEST_NOTE)]
        if is_new and isinstance(notes, dict):
            rules = {
                key: rule.label
                for key, rule in self.book.rules.items()
                if as_key(key) not in map(as_key, notes)
            }
            fields.append(choice_field("rule", _("Shown with this rule"), next(iter(rules), ""), rules, say))
        about = _("A note is shown with every answer.") if isinstance(notes, list) else None
        return Form(ADDING["notes"] if is_new else ANYWHERE["note"], fields, about)

    def change(self, changed: Json, values: Json) -> None:
        notes, text = self._notes(), cleaned(values["text"])
        if not text:
            raise InputError("text", _("This can't be left empty."))
        at = len(notes) if self.path[1] == NEW else int(self.path[1]) - 1
        if isinstance(notes, dict):
            notes[[*notes, values.get("rule", "")][at]] = text
        else:
            notes[at : at + 1] = [text]
        self.draft.put(("notes",), notes)

    def field_at(self, path: Path) -> str | None:
        return "text" if path[:1] == ("notes",) else None

    def is_printed(self) -> bool:
        return False

    def remove(self) -> None:
        notes, at = self._notes(), int(self.path[1]) - 1
        if isinstance(notes, dict):
            self.draft.drop(("notes", as_key(list(notes)[at])))
        elif len(notes) > 1:
            self.draft.put(("notes",), notes[:at] + notes[at + 1 :])
        else:
            self.draft.drop(("notes",))


class Ruling(Part):
    def form(self) -> Form:
        ruling = self.book.rulings[self.path[1]]
        field = ruling_field(ruling).describe("setting", bare_scope(self.book), self.say)
        if ruling.switched and self.draft.printed:
            field["help"] = self.say(
                about(_("Our ruling"), setting_of(self.draft.printed.rulings[ruling.key]))
            )
        return Form(ruling.label, [field], self.book.filled(ruling.text))

    def change(self, changed: Json, values: Json) -> None:
        printed = (self.draft.printed or self.book).rulings[self.path[1]]
        if self.draft.printed and cleaned(values["setting"]) == (printed.choice or str(printed.number)):
            self.draft.drop(self.path)
        else:
            self.draft.put(self.path, cleaned(values["setting"]))

    def field_at(self, path: Path) -> str | None:
        return "setting" if path == self.path else None

    def is_printed(self) -> bool:
        return True


class TextOnly(Part):
    """A part of the pack that has steps, or a layout of its own, and so has no fields."""

    def form(self) -> Form:
        return Form(title_of(self.book, self.path[:1]), [], _("Change this part under Text."))

    def is_printed(self) -> bool:
        return self.draft.printed is not None
