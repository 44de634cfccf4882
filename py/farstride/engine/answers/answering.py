"""Runs a calculator and writes its answer as JSON."""

from collections.abc import Iterable
from typing import Any

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.display import display
from farstride.engine.answers.outputs import outputs_of
from farstride.engine.answers.replay import replay
from farstride.engine.dice.rolling import Faces
from farstride.engine.forms.inputs import as_json, explain_inputs, scope_of, values_of
from farstride.engine.records import Json
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.die import notation
from farstride.engine.rulebook.trace import Step, Trace
from farstride.engine.text.messages import Language, worded
from farstride.engine.text.numerals import exact


def answer(
    calculator: Calculator[Any, Any, Any],
    inputs: object,
    book: Book,
    faces: Faces,
    say: Language,
    typed: Json | None = None,
) -> Json:
    """`typed` is what the inputs were read from."""
    reading = Trace(book)
    explain_inputs(calculator.inputs, typed or {}, inputs, book, reading)
    if book.house is None:
        run = replay(lambda dice, trace: calculator.rule(inputs, book, dice, trace), book, faces)
        house: list[Json] = []
    else:
        from farstride.engine.answers.house_rules import under_house_rules  # only a pack pays for this

        run, house = under_house_rules(calculator.rule, inputs, book, faces, say)
    outputs = outputs_of(calculator.result)
    odds = {name: run.odds(name) for name in outputs}
    scope = scope_of(calculator.inputs, book, values_of(inputs))
    asked = [one for one in run.asked if one.faces or one.missing]
    result = run.results[0][0]
    return {
        "values": {name: exact(one.value) for name, one in odds.items() if one.certain},
        "odds": {name: one.as_json() for name, one in odds.items() if not one.certain},
        "rolls": [{"name": d.key, "sides": d.sides, "faces": list(known)} for d, known, _n in asked if known],
        "needs": [{"name": d.key, "sides": d.sides, "count": missing} for d, _f, missing in asked if missing],
        "steps": house + _once(written_steps(reading.steps, book, say)) + written_steps(run.steps, book, say),
        "rulings": written_rulings(dict.fromkeys(run.rulings) | reading.rulings, book, say),
        "inputs": as_json(inputs),
        "display": {
            "values": display(outputs, odds, scope, say, getattr(result, "headline", "")),
            "figures": worded(getattr(result, "figures", []), say),
            "dice": {d.key: {"label": say(d.label), "die": say(notation(1, d.sides))} for d, _f, _n in asked},
        },
    }


def _once(steps: list[Json]) -> list[Json]:
    return list({step["text"]: step for step in steps}.values())


def written_steps(steps: Iterable[Step], book: Book, say: Language) -> list[Json]:
    written = []
    for rule, text, kind in steps:
        step = {"rule": rule, "text": say(text or book.filled(book.rules[rule].text))}
        written.append(step if kind == "step" else step | {"kind": kind})
    return written


def written_rulings(names: Iterable[str], book: Book, say: Language) -> list[Json]:
    written = []
    for name in names:
        ruling = book.rulings[name]
        entry = {"name": name, "rule": ruling.rule, "text": say(book.filled(ruling.wording))}
        written.append(
            entry | {"choice": ruling.choice or exact(ruling.number)} if ruling.switchable else entry
        )
    return written
