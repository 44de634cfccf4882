"""Answers and forms as plain text."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from farstride.engine.forms.units import PERCENT
from farstride.engine.text.texts import Commas, Language, _

if TYPE_CHECKING:
    from farstride.messages.answers import Answer, Worded
    from farstride.messages.forms import Description, Field

BAR_WIDTH = 24
LINE_WIDTH = 100


def columns(table: Sequence[Sequence[object]], indent: str = "") -> str:
    """Rows of texts, padded so that their columns line up."""
    rows = [[str(cell) for cell in row] for row in table]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join((indent + "  ".join(map(str.ljust, row, widths))).rstrip() for row in rows)


def answer_text(answer: "Answer", say: Language) -> str:
    lines = []
    for value in answer["display"]["values"]:
        aside = f" ({value['aside']})" if "aside" in value else ""
        if "bars" in value:
            lines.append(f"{value['label']}:{aside}")
            bars = [
                (_with_unit(bar, say), bar["percent"], "#" * round(bar["share"] * BAR_WIDTH))
                for bar in value["bars"]
            ]
            lines.append(columns(bars, "  "))
        else:
            lines.append(f"{value['label']}: {_with_unit(value, say)}{aside}")
    dice = answer["display"]["dice"]
    sections = (
        (_("The way"), textwrap.wrap(" ".join(answer["values"].get("path") or ()), LINE_WIDTH)),
        (
            _("Rolled"),
            [f"dice.{roll['name']}={','.join(map(str, roll['faces']))}" for roll in answer["rolls"]],
        ),
        (
            _("To roll"),
            [f"dice.{n['name']} ({n['count']} × {dice[n['name']]['die']})" for n in answer["needs"]],
        ),
        (_("Working"), [f"{step['text']} [{step['rule']}]" for step in answer["steps"]]),
        (_("Rulings"), [ruling["text"] for ruling in answer["rulings"]]),
    )
    for title, entries in sections:
        if entries:
            lines += ["", say(title), *(f"  {entry}" for entry in entries)]
    return "\n".join(lines)


def _with_unit(value: "Worded", say: Language) -> str:
    if value.get("unit") == say(PERCENT.name):
        return say(_("{number}%", number=value["text"]))
    return f"{value['text']} {value.get('unit', '')}".strip()


def calculator_help(form: "Description", say: Language) -> str:
    rows = list(_field_rows(form["inputs"], say))
    rows += _field_rows(form["rulings"], say, "ruling.")
    rows += [(f"dice.{die['name']}", die["label"], f"1..{die['sides']}") for die in form["dice"]]
    return f"{form['id']}: {form['question']}\n\n{columns(rows, '  ')}"


def _field_rows(fields: Sequence["Field"], say: Language, prefix: str = "") -> Iterator[tuple[str, str, str]]:
    for field in fields:
        if field["kind"] == "list":
            yield f"{field['name']}=[…]", field["label"], say(accepts(field))
            yield from _field_rows(field["fields"], say, "  ")
        else:
            yield f"{prefix}{field['name']}={default_of(field)}", field["label"], say(accepts(field))


def default_of(field: "Field") -> str:
    default = "…" if field.get("lines") and field["default"] else field["default"]
    return "" if default is None else default if isinstance(default, str) else json.dumps(default)


def accepts(field: "Field") -> object:
    """What a field takes, in a few words."""
    keys = Commas([option["key"] for option in field.get("options", [])])
    if field["kind"] == "number":
        low = f">{field['low']}" if field["above_low"] else field["low"]
        bounds = f"{low}..{field['high']} {field['unit']}".strip()
        return _("{bounds}, whole", bounds=bounds) if field["whole"] else bounds
    return {
        "choice": keys,
        "several": _("any of: {choices}", choices=keys) if keys.items else _("those of a pack"),
        "flag": _("yes, no"),
        "hex": _("hexes, such as 0304 0506") if field.get("several") else _("a hex, such as 0304"),
        "map": _("a map"),
        "words": _("word=terrain, …"),
        "list": _("a JSON list of up to {most}", most=field.get("most")),
        "text": _("text, up to {most} characters", most=field.get("longest")),
    }[field["kind"]]
