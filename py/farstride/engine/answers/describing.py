"""Describes a calculator as plain data, for the page's form, the command line's help and the docs."""

from typing import TYPE_CHECKING, Any

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import Named, Output, Quantity, outputs_of
from farstride.engine.forms.inputs import Items, describe_inputs, fields_of
from farstride.engine.forms.rulings import bare_scope, ruling_field
from farstride.engine.rulebook.book import Book
from farstride.engine.text.texts import Language

if TYPE_CHECKING:
    from farstride.messages.forms import DescribedValue, Description, Field, Form


def form(game: str, calculator: Calculator[Any, Any, Any], book: Book, say: Language) -> "Form":
    """All that the page needs to draw a calculator's form."""
    return {
        "id": f"{game}.{calculator.name}",
        "title": say(calculator.title),
        "question": say(calculator.question),
        "icon": calculator.icon,
        "plan": calculator.plan,
        "on_map": calculator.on_map,
        "launch": say(calculator.launch) if calculator.launch else None,
        "inputs": _of_use(describe_inputs(calculator.inputs, book, say), calculator.inputs, book),
        "rulings": [
            ruling_field(book.rulings[key]).describe(key, bare_scope(book), say) for key in calculator.rulings
        ],
    }


def _of_use(fields: "list[Field]", kind: type, book: Book) -> "list[Field]":
    """Without the inputs that this book has no use for, since a first paint has no bytes to spare."""
    kept = []
    for field in fields:
        declared = fields_of(kind)[field["name"]]
        if isinstance(declared, Items):
            field["fields"] = _of_use(field["fields"], declared.item, book)
        if "needs" not in declared.common or declared.common["needs"](book):
            kept.append(field)
    return kept


def description(game: str, calculator: Calculator[Any, Any, Any], book: Book, say: Language) -> "Description":
    """A calculator's form, with the dice that it may roll and the values that it gives."""
    dice = [book.at(f"dice.{name}") for name in calculator.dice]
    return {
        **form(game, calculator, book, say),
        "inputs": describe_inputs(calculator.inputs, book, say),
        "dice": [{"name": d.key, "label": say(d.label), "sides": d.sides, "count": d.count} for d in dice],
        "values": [_value(name, output, book, say) for name, output in outputs_of(calculator.result).items()],
    }


def _value(name: str, output: Output, book: Book, say: Language) -> "DescribedValue":
    value: DescribedValue = {"name": name, "kind": output.kind, "label": say(output.label)}
    if isinstance(output, Named):
        value["choices"] = list(book.at(output.table))
    if isinstance(output, Quantity) and (unit := output.unit(book)):
        value["unit"] = say(unit.name)
    if "none" in output.common:
        value["none"] = say(output.common["none"])
    return value
