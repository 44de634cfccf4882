"""The forms for who is in a party and what it has, in any game, and the events that they make."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import ceil

from farstride.days.rules import PERSON, DayRules
from farstride.engine.forms.fields import LONGEST_NAME, name, number, whole
from farstride.engine.forms.inputs import as_json, read_inputs
from farstride.engine.log.phrases import phrase
from farstride.engine.log.tools import Form
from farstride.engine.records import Json, record
from farstride.engine.rulebook.book import Book
from farstride.engine.text.errors import InputError
from farstride.engine.text.numerals import exact
from farstride.engine.text.texts import Text, _, aside
from farstride.expedition.counters import heads_in, level_key, person
from farstride.expedition.state import Line, Party, State
from farstride.travel.outset import MOST_PEOPLE, Beasts, beasts
from farstride.travel.way import ZERO

DAYS_OF_SUPPLIES_WITHOUT_A_PLAN = 7
MOST_OF_A_SUPPLY = 10_000_000
SIGNS = {"+": "add", "-": "use", "−": "use", "–": "use"}


@record
class People:
    party_size: int = whole(_("People"), 4, MOST_PEOPLE, low=1)
    names: str = name(_("Their names, with commas between"), longest=2000)
    beasts: tuple[Beasts, ...] = beasts()


def form(party: Party) -> Form:
    values = {"party_size": party.heads, "names": ", ".join(party.names), "beasts": exact(party.beasts)}
    return Form(_("Party"), "people", People, values)


def event(people: People) -> Json:
    names = [
        " ".join(one.split())[:LONGEST_NAME]
        for one in people.names.replace("\n", ",").split(",")
        if one.strip()
    ]
    if len(names) > people.party_size:
        raise InputError("names", _("There are more names than people."))
    return {
        "type": "party",
        "heads": people.party_size,
        "names": names or None,
        "beasts": as_json(people)["beasts"] or None,
    }


def _change(key: str, label: Text, how: str, amount: Fraction | int, secret: bool) -> Json:
    return {
        "type": "supplies",
        "counter": key,
        "label": Line(phrase(label), secret=secret),
        "how": how,
        "amount": amount,
    }


def first_supplies(
    rules: DayRules, party: Json, packed: Mapping[str, int] | None, skip: str = ""
) -> Iterator[Json]:
    """A party starts with what its pack says, else with what its plan has `packed`, else with a week's supplies."""
    heads = {PERSON: party["heads"]} | {some["kind"]: some["count"] for some in party.get("beasts") or ()}
    for key, counter in rules.counters.items():
        usual = (
            ceil(counter.need(heads) * DAYS_OF_SUPPLIES_WITHOUT_A_PLAN)
            if packed is None
            else packed.get(key, 0)
        )
        if key != skip and (amount := usual if counter.start is None else counter.start):
            for one in [level_key(key, at) for at in range(party["heads"])] if counter.each else [key]:
                yield _change(one, counter.label, "set", amount, counter.secret)


class Stock:
    """A form with a number for each of some counters. `+5` or `-5` in it is a change."""

    def __init__(
        self, title: Text, icon: str, labels: Mapping[str, Text], state: State, rules: DayRules
    ) -> None:
        self._labels, self._state, self._counters = labels, state, rules.counters
        self._keys = {f"counter_{at}": key for at, key in enumerate(labels, 1)}
        fields = {one: number(labels[key], 0, MOST_OF_A_SUPPLY) for one, key in self._keys.items()}
        values = {one: exact(state.counters.get(key, ZERO)) for one, key in self._keys.items()}
        self.form = Form(title, icon, fields, values)

    def events(self, values: Json, book: Book) -> Iterator[Json]:
        """A counter may be named by its own key too. One that is left as it was makes no event."""
        by_key = {key: one for one, key in self._keys.items()}
        typed = {by_key.get(one, one): value for one, value in values.items()}
        hows = {one: SIGNS.get(str(value).strip()[:1], "set") for one, value in typed.items()}
        plain = {one: value if hows[one] == "set" else str(value).strip()[1:] for one, value in typed.items()}
        amounts = vars(read_inputs(self.form.record, plain, book))
        for one, how in hows.items():
            had = self._state.counters.get(key := self._keys[one], ZERO)
            if how == "use" and amounts[one] > had:
                raise InputError(one, _("There is only {n} in stock.", n=had))
            if amounts[one] != (had if how == "set" else 0):
                yield _change(
                    key, self._labels[key], how, amounts[one], self._counters[key.partition(".")[0]].secret
                )


def stocks(rules: DayRules, state: State, skip: str = "") -> dict[str, Stock]:
    """By their commands: the party's `supplies`, and everyone's `levels`."""
    shared = {key: one.label for key, one in rules.counters.items() if not one.each and key != skip}
    personal = {key: one for key, one in rules.counters.items() if one.each}
    people = range(heads_in(state)[PERSON])
    each = {
        level_key(key, at): aside(one.label, person(state, at))
        for key, one in personal.items()
        for at in people
    }
    found = {"supplies": Stock(_("Supplies"), "pack", shared, state, rules)} if shared else {}
    if each:
        title = next(iter(personal.values())).label if len(personal) == 1 else _("Everyone's condition")
        found["levels"] = Stock(title, "heart", each, state, rules)
    return found
