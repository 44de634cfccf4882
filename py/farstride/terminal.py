"""Answers and forms as plain text."""

import json
import textwrap
from collections.abc import Iterator, Sequence

from farstride.engine.messages import _
from farstride.engine.records import Json
from farstride.engine.requests import read_language

BAR_WIDTH = 24
LINE_WIDTH = 100


def columns(rows: Sequence[Sequence[str]], indent: str = "") -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join((indent + "  ".join(map(str.ljust, row, widths))).rstrip() for row in rows)


def answer_text(answer: Json, lang: str) -> str:
    say = read_language(lang)
    lines = []
    for value in answer["display"]["values"]:
        aside = f" ({value['aside']})" if "aside" in value else ""
        if "bars" in value:
            lines.append(f"{value['label']}:{aside}")
            bars = [
                (_worded(bar), bar["percent"], "#" * round(bar["share"] * BAR_WIDTH)) for bar in value["bars"]
            ]
            lines.append(columns(bars, "  "))
        else:
            lines.append(f"{value['label']}: {_worded(value)}{aside}")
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


def _worded(value: Json) -> str:
    return f"{value['text']} {value.get('unit', '')}".strip().replace(" %", "%")


def calculator_help(form: Json) -> str:
    rows = list(_field_rows(form["inputs"]))
    rows += _field_rows(form["rulings"], "ruling.")
    rows += [(f"dice.{die['name']}", die["label"], f"1..{die['sides']}") for die in form["dice"]]
    return f"{form['id']}: {form['question']}\n\n{columns(rows, '  ')}"


def _field_rows(fields: Sequence[Json], prefix: str = "") -> Iterator[tuple[str, str, str]]:
    for field in fields:
        if field["kind"] == "list":
            yield f"{field['name']}=[…]", field["label"], accepts(field)
            yield from _field_rows(field["fields"], "  ")
        else:
            yield f"{prefix}{field['name']}={default_of(field)}", field["label"], accepts(field)


def default_of(field: Json) -> str:
    default = field["default"]
    return "" if default is None else default if isinstance(default, str) else json.dumps(default)


def accepts(field: Json) -> str:
    """What a field takes, in a few words."""
    match field["kind"]:
        case "choice":
            return ", ".join(option["key"] for option in field["options"])
        case "several":
            return f"any of: {', '.join(option['key'] for option in field['options']) or 'those of a pack'}"
        case "number":
            low = f">{field['low']}" if field["above_low"] else field["low"]
            return f"{low}..{field['high']} {field['unit']}".strip() + (", whole" if field["whole"] else "")
        case "flag":
            return "yes, no"
        case "hex":
            return "hexes, such as 0304 0506" if field["several"] else "a hex, such as 0304"
        case "map":
            return "a map"
        case "words":
            return "word=terrain, …"
        case "list":
            return f"a JSON list of 1..{field['most']}"
    return f"text, up to {field['longest']} characters"
