"""Random edits by form, of packs that are typed in random ways, against a plain record of what was asked for."""

import random
import re
from dataclasses import fields, is_dataclass
from fractions import Fraction

import pytest

from farstride.editing.template import template
from farstride.engine.rulebook.tables import Table
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import ENGLISH, Text
from farstride.games import load_game
from tests.editing import Editor

FACTORS = {
    "1/2": Fraction(1, 2),
    "75%": Fraction(3, 4),
    "0,25": Fraction(1, 4),
    "2": 2,
    "2/3": Fraction(2, 3),
}
FACES = {"0": 0, "1": 1, "2": 2, "3 in 6": 3, "4": 4}
COUNTS = {"1": 1, "5": 5, "12": 12, "30": 30}
CHANCES = {"1/6": Fraction(1, 6), "25%": Fraction(1, 4), "2 in 6": Fraction(1, 3)}
FLAGS = {True: True, False: False}
FIGURES = {
    "bx": {
        "food.forage": FACES,
        "food.hunt": FACES,
        "travel.road": FACTORS,
        "rest.after_days": COUNTS,
        "terrain.hills.speed": FACTORS,
        "terrain.hills.lost": FACES,
        "terrain.barren.encounter": FACES,
        "terrain.barren.camels": FLAGS,
        "mount.war_horse.rate": COUNTS,
        "dice.distance.count": {"1": 1, "2": 2, "4": 4},
        "dice.distance.sides": {"4": 4, "6": 6, "8": 8},
    },
    "wwn": {
        "rest.after_days": COUNTS,
        "map.hex_size": COUNTS,
        "roads.road.speed": FACTORS,
        "roads.road.lost": CHANCES,
    },
    "dozen": {
        "fire.damage": COUNTS,
        "piece.rapids.cover": COUNTS,
        "piece.rapids.paved": FLAGS,
        "orders.harsh": COUNTS,
    },
}
"""For each figure, what is typed and what that means."""
NAMES = ("Snow", "Thick # fog", "No: way", "Köd {sűrű}", "'quoted'", "a, b", "*star", "yes", "12", "- dash")
PASTES = ("1-2 2d6 wolves\n3-6 An ogre: #1", "d4\tMet\n1\tBats\n2-4\tRats", "Just crows")


def all_figures(value, path=""):
    """Every plain value in a book, by its path."""
    if isinstance(value, Table | dict) or is_dataclass(value):
        parts = (
            {one.name: getattr(value, one.name) for one in fields(value)} if is_dataclass(value) else value
        )
        inner = (
            all_figures(part, f"{path}.{key}")
            for key, part in parts.items()
            if key not in ("house", "annex", "topics")
        )
        return {name: figure for one in inner for name, figure in one.items()}
    return {path[1:]: value.message if isinstance(value, Text) else value}


def nested(given):
    tree = {}
    for path, typed in given.items():
        *above, last = path.split(".")
        holder = tree
        for key in above:
            holder = holder.setdefault(key, {})
        holder[last] = f'"{typed}"'
    return tree


def typed_pack(game, chance):
    """Some of the game's figures, in any layout and spelling, with numbered comments all over. And what it means."""
    given = {
        path: chance.choice(list(values)) for path, values in FIGURES[game].items() if chance.random() < 0.5
    }
    tree, count = nested(given), iter(range(1000))

    def remark():
        return f"  # remark {next(count)}: {{x}}, y" if chance.random() < 0.5 else ""

    def spelt(key):
        return chance.choice(
            [key, key.title(), key.replace("_", " "), {"barren": "broken lands"}.get(key, key)]
        )

    def flow(value):
        if not isinstance(value, dict):
            return value
        gap = chance.choice([" ", f"{remark()}\n          "])
        return "{" + f",{gap}".join(f"{spelt(key)}: {flow(part)}" for key, part in value.items()) + "}"

    def block(tree, indent):
        step = chance.choice([2, 4])
        for key, value in tree.items():
            if value == {"speed": isinstance(value, dict) and value.get("speed")}:
                yield f"{indent}{spelt(key)}: {value['speed']}{remark()}"
            elif isinstance(value, dict) and chance.random() < 0.6:
                yield f"{indent}{spelt(key)}:{remark()}"
                yield from block(value, indent + " " * step)
            else:
                yield f"{indent}{spelt(key)}: {flow(value)}{remark()}"
            yield " " * chance.choice([0, 2, 8]) + remark()

    text = chance.choice(["\n", "\r\n"]).join(
        [f"name: Mine{remark()}", *block(tree, ""), f"extends: {game}{remark()}"]
    )
    return chance.choice(["{}", "{}\n", "```yaml\n{}\n```"]).format(text), {
        path: FIGURES[game][path][typed] for path, typed in given.items()
    }


def comments(text):
    return [found.strip() for found in re.findall(r"(?m)(?:# remark \d+|^ *#).*", text)]


def top_keys(text):
    return re.findall(r"(?m)^(\w[\w ]*):", text)


@pytest.mark.parametrize(
    ("game", "seed"),
    [("bx", n) for n in range(16)] + [(game, n) for game in ("wwn", "dozen") for n in range(3)],
)
def test_random_edits_give_a_good_pack_with_just_those_changes_and_every_comment(game, seed):
    chance, printed = random.Random(seed), all_figures(load_game(game).book)
    text, wanted = typed_pack(game, chance) if seed else (template(load_game(game), ENGLISH), {})
    editor, tables = Editor(game, text), {}

    def change_a_figure():
        path = chance.choice(list(FIGURES[game]))
        typed, (holder, _dot, name) = chance.choice(list(FIGURES[game][path])), path.rpartition(".")
        editor.save(chance.choice([path, holder]), **{name: typed})
        wanted[path] = FIGURES[game][path][typed]

    def go_back_to_the_book():
        path = chance.choice(list(FIGURES[game]))
        path = chance.choice([path, path.rpartition(".")[0]])
        editor.remove(path)
        for one in [one for one in wanted if f"{one}.".startswith(f"{path}.")]:
            del wanted[one]

    def add_or_remove_a_condition():
        name, typed = chance.choice(NAMES), chance.choice(list(FACTORS))
        path = "conditions." + "_".join(re.findall(r"\w+", name.lower()))
        if f"{path}.label" in wanted:
            editor.remove(path)
            del wanted[f"{path}.label"], wanted[f"{path}.speed"]
        else:
            editor.save("conditions.+", label=name, speed=typed)
            wanted.update({f"{path}.label": name, f"{path}.speed": FACTORS[typed]})

    def paste_a_table():
        name, rows = chance.choice(["lair", "omens"]), chance.choice(PASTES)
        editor.save(f"tables.{name}", rows=rows) if name in tables else editor.save(
            "tables.*", label=name, rows=rows
        )
        tables[name] = rows

    edits = (
        [change_a_figure] * 3
        + [go_back_to_the_book]
        + [add_or_remove_a_condition, paste_a_table] * (game != "dozen")
    )
    for _step in range(12):
        before = editor.text
        chance.choice(edits)()
        figures = all_figures(load_game(game).fresh_book(editor.text))
        new_rows = {path.rpartition(".")[0] for path in wanted if path not in printed}
        told = {
            path: value
            for path, value in figures.items()
            if path in wanted or path.rpartition(".")[0] not in new_rows
        }
        assert told == printed | wanted, editor.text
        assert {name: editor.shown(f"tables.{name}")["rows"] for name in tables} == tables
        assert sorted(comments(editor.text)) == sorted(comments(text)), editor.text
        kept = [key for key in top_keys(before) if key in top_keys(editor.text)]
        assert top_keys(editor.text)[: len(kept)] == kept


@pytest.mark.parametrize("game", ["bx", "hunters", "li", "dozen", "mausritter"])
def test_any_field_of_any_form_is_taken_or_refused_with_a_message(game):
    chance, editor, taken = random.Random(game), Editor(game, f"extends: {game}  # mine\n"), 0
    for section in chance.choices(editor.checked["sections"], k=40):
        path = chance.choice([*section["entries"], *filter(None, [section["adding"]])])["path"]
        fields = editor.form(path)["fields"]
        values = {
            field["name"]: chance.choice(
                [one["key"] for one in field.get("options", ())] or [True, "", "2", "1/2", "-1", "a: 1", "x"]
            )
            for field in chance.sample(fields, min(2, len(fields)))
        }
        before = editor.text
        try:
            editor.save(path, **values)
        except InputError as error:
            assert error.field in ("pack", *(field["name"] for field in fields))  # noqa: PT017
        taken += editor.text != before
        assert "# mine" in editor.text
        assert editor.book.house.doubts == ()
    assert taken > 5
    assert all(before != after for _what, before, after in editor.changes)
