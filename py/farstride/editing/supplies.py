"""The form for a supply, or for anything else that a day counts."""

from fractions import Fraction
from typing import TYPE_CHECKING

from farstride.days.rules import PARTY, PERSON, Counter
from farstride.editing.controls import (
    PAIRS_HINT,
    cleaned,
    number_field,
    read_pairs,
    text_field,
    typed_number,
    typed_pairs,
)
from farstride.editing.figures import NEW, PASTED, Path
from farstride.editing.labels import ADDING, ANYWHERE
from farstride.editing.part import Form, Part, new_key, taken
from farstride.engine.packs.scalars import LONGEST_NOTE, as_key
from farstride.engine.records import Json
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.cells import NOTHING
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import Text, _, about
from farstride.travel.book import TravelBook

if TYPE_CHECKING:
    from collections.abc import Mapping

    from farstride.messages.forms import Field

BLANK = Counter(Text("", {}), use={PERSON: Fraction(1)})
USERS = (PERSON, "beasts", PARTY)


def counters_of(book: Book | None) -> "Mapping[str, Counter]":
    return book.day_rules.counters if isinstance(book, TravelBook) and book.annex else {}


class Supply(Part):
    def is_printed(self) -> bool:
        return self.path[1] in counters_of(self.draft.printed)

    def form(self) -> Form:
        if self.path[1] == NEW:
            lack = text_field("lack", _("Without it, everyone gains a level of"), "", self.say)
            lack["help"] = self.say(
                _("Such as thirst. A day with enough clears it, unless the game counts it already.")
            )
            fields = [*self._fields(BLANK), lack]
            return Form(ADDING["counters"], fields, links={("counters", PASTED): _("Paste several")})
        counter = counters_of(self.book)[self.path[1]]
        fields = self._fields(counter)
        printed = counters_of(self.draft.printed).get(self.path[1])
        for field, theirs in zip(fields, self._fields(printed) if printed else (), strict=False):
            if field["name"] == theirs["name"] and field["default"] != theirs["default"]:
                field["help"] = self.say(about(_("The book"), theirs["default"] or NOTHING))
        has_steps = counter.when_out or counter.when_short or counter.when_met
        return Form(
            counter.label,
            fields,
            _("To change what happens when it runs out, go to Text.") if has_steps else None,
        )

    def _fields(self, counter: Counter) -> "list[Field]":
        say, use = self.say, counter.use
        beasts = typed_pairs({kind: typed_number(n, say) for kind, n in use.items() if kind not in USERS})
        uses: list[Field] = [
            number_field(PERSON, _("A day's use for each person"), use.get(PERSON), say),
            {**text_field("beasts", _("A day's use for each beast"), beasts, say), "help": say(PAIRS_HINT)},
            {
                **number_field(PARTY, _("A day's use for the whole party"), use.get(PARTY), say),
                "rare": PARTY not in use,
            },
        ]
        return [
            text_field("label", ANYWHERE["label"], say(counter.label), say),
            *([] if counter.each else uses),
            {**number_field("start", _("An expedition starts with"), counter.start, say), "rare": True},
            {**number_field("most", _("The most that there can be"), counter.most, say), "rare": True},
            {
                **text_field("note", ANYWHERE["note"], say(counter.note or ""), say, LONGEST_NOTE),
                "rare": True,
            },
        ]

    def change(self, changed: Json, values: Json) -> None:
        if self.path[1] == NEW:
            self.path = ("counters", new_key(values["label"]))
            if self.path[1] in counters_of(self.book) or self.draft.given(self.path) is not None:
                raise taken(cleaned(values["label"]))
            changed = {"label": values["label"], PERSON: values[PERSON], **changed}
        for name in ("label", "start", "most", "note"):
            if cleaned(changed.get(name)):
                self.draft.put((*self.path, name), cleaned(changed[name]))
            elif name in changed:
                self.draft.drop((*self.path, name))
        if changed.keys() & USERS:
            self._put_use(values)
        if lack := cleaned(changed.get("lack")):
            self._put_lack(lack)

    def _put_use(self, values: Json) -> None:
        use = {kind: cleaned(values[kind]) for kind in (PERSON, PARTY) if cleaned(values[kind])}
        use |= read_pairs(values["beasts"], "beasts")
        if printed := counters_of(self.draft.printed).get(self.path[1]):
            use |= {kind: "0" for kind in printed.use if kind not in map(as_key, use)}
        if not use:
            raise InputError(PERSON, _("This can't be left empty."))
        self.draft.put((*self.path, "use"), use)

    def _put_lack(self, name: str) -> None:
        key = new_key(name, "lack")
        there = counters_of(self.book).get(key)
        if key == self.path[1] or (there and not there.each):
            raise InputError("lack", taken(name).text)
        self.draft.put((*self.path, "when_out"), {"add": {key: "1"}})
        if not there and self.draft.given(("counters", key)) is None:
            self.draft.put((*self.path, "when_met"), {"clear": key})
            self.draft.put(("counters", key), {"label": name[0].upper() + name[1:], "each": "yes"})

    def field_at(self, path: Path) -> str | None:
        if path[:2] != self.path or not path[2:]:
            return None
        return path[2] if path[2] != "use" else path[-1] if path[-1] in USERS else "beasts"
