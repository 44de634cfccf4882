"""The steps that a pack adds to an answer's working."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from farstride.engine.answers.replay import Replayed, replay
from farstride.engine.dice.rolling import Dice, Faces
from farstride.engine.forms.fields import Amount
from farstride.engine.forms.inputs import fields_of, scope_of, values_of
from farstride.engine.packs.changes import watched
from farstride.engine.rulebook.book import HOUSE, Book
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import Language, about

if TYPE_CHECKING:
    from farstride.messages.answers import Step


def under_house_rules(
    rule: Callable[[Any, Any, Dice, Trace], Any], inputs: object, book: Book, faces: Faces, say: Language
) -> "tuple[Replayed[Any], list[Step]]":
    """Runs a rule, and gives a step for each doubt about the pack, house rule that was used and note that applies."""
    assert book.house
    used: dict[tuple[str, ...], None] = {}
    seen = watched(book, used)
    scope = scope_of(type(inputs), seen, values := values_of(inputs))
    for key, field in fields_of(type(inputs)).items():  # a figure is also used as the default of an input
        before = dict(used)
        if isinstance(field, Amount) and field.default(scope) != values[key]:
            used.clear()
            used.update(before)
    run = replay(lambda dice, trace: rule(inputs, seen, dice, trace), book, faces)
    used |= {("rulings", key): None for key in run.rulings if book.rulings[key].by_pack}
    name, reached = book.house.name, {None, *(step.rule for step in run.steps)}
    steps: list[Step] = [
        {"rule": HOUSE, "text": say(change.told(name)), "kind": "house", "path": ".".join(change.path)}
        for change in book.house.changes
        if change.path in used
    ]
    notes: list[Step] = [
        {"rule": HOUSE, "text": say(about(name, note.text)), "kind": "reminder"}
        for note in book.house.notes
        if note.rule in reached
    ]
    doubts: list[Step] = [
        {"rule": HOUSE, "text": say(about(name, doubt.text)), "kind": "warning"}
        for doubt in book.house.doubts
    ]
    return run, doubts + steps + notes
