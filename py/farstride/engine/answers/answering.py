"""Runs a calculator and writes its answer as JSON."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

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
from farstride.engine.text.numerals import exact
from farstride.engine.text.texts import Language, worded

if TYPE_CHECKING:
    from farstride.messages import answers


def answer(
    calculator: Calculator[Any, Any, Any],
    inputs: object,
    book: Book,
    faces: Faces,
    say: Language,
    typed: Json | None = None,
) -> "answers.Answer":
    """A calculator's answer to these inputs. `typed` is what they were read from, for the working to explain."""
    reading = Trace(book)
    explain_inputs(calculator.inputs, typed or {}, inputs, book, reading)
    if book.house is None:
        run = replay(lambda dice, trace: calculator.rule(inputs, book, dice, trace), book, faces)
        house: list[answers.Step] = []
    else:
        from farstride.engine.answers.house_rules import under_house_rules  # only a pack pays for this

        run, house = under_house_rules(calculator.rule, inputs, book, faces, say)
    outputs = outputs_of(calculator.result)
    odds = {name: run.odds(name) for name in outputs}
    scope = scope_of(calculator.inputs, book, values_of(inputs))
    asked = [one for one in run.asked if one.faces or one.missing]
    result = run.results[0][0]
    headline = calculator.headline(result) if calculator.headline else ""
    figures = calculator.figures(inputs, book, result) if calculator.figures else []
    return {
        "values": {name: exact(one.value) for name, one in odds.items() if one.certain},
        "odds": {name: one.as_json() for name, one in odds.items() if not one.certain},
        "rolls": [{"name": d.key, "sides": d.sides, "faces": list(known)} for d, known, _n in asked if known],
        "needs": [{"name": d.key, "sides": d.sides, "count": missing} for d, _f, missing in asked if missing],
        "steps": house
        + _without_repeats(_written_steps(reading.steps, book, say))
        + _written_steps(run.steps, book, say),
        "rulings": _written_rulings(dict.fromkeys(run.rulings) | reading.rulings, book, say),
        "inputs": as_json(inputs),
        "display": {
            "values": display(outputs, odds, scope, say, headline),
            "figures": worded(figures, say),
            "dice": {d.key: {"label": say(d.label), "die": say(notation(1, d.sides))} for d, _f, _n in asked},
        },
    }


def _without_repeats(steps: "list[answers.Step]") -> "list[answers.Step]":
    return list({step["text"]: step for step in steps}.values())


def _written_steps(steps: Iterable[Step], book: Book, say: Language) -> "list[answers.Step]":
    written = []
    for rule, text, kind in steps:
        step: answers.Step = {"rule": rule, "text": say(text or book.filled(book.rules[rule].text))}
        if kind != "step":
            step["kind"] = kind
        written.append(step)
    return written


def _written_rulings(names: Iterable[str], book: Book, say: Language) -> "list[answers.UsedRuling]":
    written = []
    for name in names:
        ruling = book.rulings[name]
        used: answers.UsedRuling = {
            "name": name,
            "rule": ruling.rule,
            "text": say(book.filled(ruling.wording)),
        }
        if ruling.switchable:
            used["choice"] = ruling.choice or exact(ruling.number)
        written.append(used)
    return written
