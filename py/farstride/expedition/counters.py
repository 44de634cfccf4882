"""What a party has of its game's counters, and who is in it."""

from collections import Counter
from fractions import Fraction

from farstride.days.rules import PERSON
from farstride.engine.text.texts import _
from farstride.expedition.state import State
from farstride.travel.way import ZERO


def level_key(counter: str, person: int) -> str:
    """The key of one person's level of a counter."""
    return f"{counter}.{person}"


def heads_in(state: State) -> Counter[str]:
    """How many people there are, and how many of each beast. A party that isn't counted is one person."""
    heads = Counter({PERSON: state.party.heads if state.party else 1})
    for kind, count in state.party.beasts if state.party else ():
        heads[kind] += count
    return heads


def person(state: State, number: int) -> object:
    """What someone is called."""
    names = state.party.names if state.party else ()
    return (number < len(names) and names[number]) or _("Traveller {n}", n=number + 1)


def levels(state: State, counter: str) -> list[Fraction]:
    return [state.counters.get(level_key(counter, one), ZERO) for one in range(heads_in(state)[PERSON])]
