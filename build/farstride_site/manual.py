"""Writes `docs/calculators.md` from the calculators' own descriptions: `python -m farstride_site.manual`."""

from collections.abc import Iterator, Sequence

from farstride.api import description_of
from farstride.cli.terminal import accepts, default_of
from farstride.engine.text.texts import ENGLISH
from farstride.games import load_game
from farstride.messages.forms import Description, Field
from farstride_site.pages import ALL_GAMES, site_packs

PREFACE = """# Calculators

<!-- Made by `uv run python -m farstride_site.manual > docs/calculators.md`. Don't edit it. -->

Every calculator's inputs, dice and values. [Requests and links](api.md) says how to ask.
A pack with [a day](days.md) gives any travel game the inputs that are left out here as having no use.
"""
OF_A_DAY = ("going_by", "hours", "turns", "weather", "region", "party_size", "beasts", "bonus")


def manual() -> str:
    lines = [PREFACE]
    for key in ALL_GAMES:
        game, pack = load_game(key), site_packs().get(key)
        lines += [f"## {game.data['about']['name']}", ""]
        lines += [
            "The choices, units and defaults come from [a pack](packs.md). These are the example's.",
            "",
        ] * bool(pack)
        for name in game.calculators:
            lines += _calculator(description_of(f"{key}.{name}", pack=pack))
    return "\n".join(lines)


def _calculator(form: Description) -> Iterator[str]:
    yield from (f"### `{form['id']}`", "", form["question"], "")
    if rows := [*_inputs(form["inputs"], ""), *_inputs(form["rulings"], "ruling.")]:
        yield from ("| Input | Meaning | Takes | Default |", "|---|---|---|---|", *rows, "")
    if form["dice"]:
        dice = [
            f"`{die['name']}` ({die['count'] if die['count'] > 1 else ''}d{die['sides']})"
            for die in form["dice"]
        ]
        yield from (f"Dice: {', '.join(dice)}.", "")
    yield from ("| Value | Meaning | Gives |", "|---|---|---|")
    for value in form["values"]:
        gives = ", ".join(value.get("choices", [])) or value.get("unit") or value["kind"]
        none = f"; null: {value['none'].lower()}" if "none" in value else ""
        yield f"| `{value['name']}` | {value['label']} | {gives}{none} |"
    yield ""


def _inputs(fields: Sequence[Field], prefix: str) -> Iterator[str]:
    for field in fields:
        if field.get("fixed") and field["name"] in OF_A_DAY:
            continue
        meaning = ". ".join(filter(None, [field["label"], field.get("help")]))
        default = "an example" if field["kind"] == "list" else default_of(field)
        yield f"| `{prefix}{field['name']}` | {meaning} | {ENGLISH(accepts(field))} | {default} |"
        yield from _inputs(field.get("fields", []), f"{field['name']}[].")


if __name__ == "__main__":
    print(manual(), end="")
