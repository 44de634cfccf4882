"""Random tables as a pack gives them, and as they are pasted."""

from fractions import Fraction

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from farstride.days.steps import RollOn
from farstride.days.table_reading import Known, read_tables, read_wording, refuse_loops, table_keys
from farstride.engine.text.errors import DataError
from farstride.engine.text.texts import ENGLISH

WORDS = {
    "terrain": {"forest": "forest", "woods": "forest", "jungle": "jungle", "desert": "desert"},
    "season": {"winter": "winter", "summer": "summer"},
    "time": {"day": "day", "night": "night"},
    "region": {},
    "weather": {},
}


def read_steps(steps, path):
    return tuple(
        RollOn(table=step["roll"], path=path) for step in (steps if isinstance(steps, list) else [steps])
    )


def read(data):
    data = yaml.load(data, yaml.BaseLoader) if isinstance(data, str) else data
    tables = read_tables(data, Known(WORDS, "pack", table_keys(data), read_steps))
    refuse_loops(tables, lambda steps: [step.table for step in steps])
    assert list(tables) == table_keys(data)
    return tables


def said(wording):
    """A wording with what is rolled in angle brackets."""
    if wording is None:
        return None
    parts = {f"part{at}": f"<{getattr(part, 'written', part)}>" for at, part in enumerate(wording.parts, 1)}
    return ENGLISH(wording.text._replace(args={**wording.text.args, **parts}))


def rows_of(table, *words):
    rows = table.rows_for(words)
    return rows.dice.written, [(row.low, row.high, said(row.wording)) for row in rows.rows]


def pasted(text, *words):
    return rows_of(read({"t": text})["t"], *words)


def refusal(data):
    with pytest.raises(DataError) as caught:
        read(data)
    return caught.value.path, caught.value.below, ENGLISH(caught.value.text)


@pytest.mark.parametrize(
    ("table", "dice", "rows"),
    [
        ("[Fog, '-', '[d4] crows']", "d3", [(1, 1, "Fog"), (2, 2, None), (3, 3, "<d4> crows")]),
        ("Fog", "1", [(1, 1, "Fog")]),
        ("{dice: 2d2, rows: [a, b, c]}", "2d2", [(2, 2, "a"), (3, 3, "b"), (4, 4, "c")]),
        ("{96–00: b, 01-95: ~}", "d100", [(1, 95, None), (96, 100, "b")]),
        ("{2 or less: a, 3 to 11: b, 12+: c}", "2d6", [(2, 2, "a"), (3, 11, "b"), (12, 12, "c")]),
        ("{3-9: a, 10-18: b}", "3d6", [(3, 9, "a"), (10, 18, "b")]),
        ("{11-36: a, 41-66: b}", "d66", [(11, 36, "a"), (41, 66, "b")]),
        ("{Dice: 2d6, 6 or less: a, 7-9: b, 10+: c}", "2d6", [(2, 6, "a"), (7, 9, "b"), (10, 12, "c")]),
        ("{dice: d4, rows: {-1-0: a, 1-4: b, 5: c}}", "d4", [(-1, 0, "a"), (1, 4, "b"), (5, 5, "c")]),
        ("{weights: {Wolves: 3, Ogre: 1}}", "d4", [(1, 3, "Wolves"), (4, 4, "Ogre")]),
        ("{weights: {a: 300, b: 200}}", "d5", [(1, 3, "a"), (4, 5, "b")]),
    ],
)
def test_the_forms_of_a_table(table, dice, rows):
    assert rows_of(read(f"t: {table}")["t"]) == (dice, rows)


def test_the_odds_of_rows():
    rows = read("t: {2-5: a, 6-8: b, 9-12: c}")["t"].body
    assert rows.chances() == [Fraction(10, 36), Fraction(16, 36), Fraction(10, 36)]


def test_cases_nest_share_rows_and_inherit_dice():
    table = read("""
        Wild Things:
          secret: yes
          by: Terrain
          dice: 2d4
          Woods, jungle: {by: time, night: {2-4: Owls, 5-8: Bats}, other: Deer}
          other: {dice: d2, rows: [Dust, Wind]}
    """)["wild_things"]
    assert (table.label.message, table.label.context, table.secret) == ("Wild Things", "pack", True)
    assert rows_of(table, "jungle", "night") == ("2d4", [(2, 4, "Owls"), (5, 8, "Bats")])
    assert rows_of(table, "forest", "day") == ("1", [(1, 1, "Deer")])
    assert rows_of(table, "desert") == ("d2", [(1, 1, "Dust"), (2, 2, "Wind")])


def test_a_row_may_have_steps():
    first, second = read("{t: [{say: Fog, roll: u}, [{roll: u}]], u: x}")["t"].body.rows
    assert (said(first.wording), [step.path for step in first.steps]) == ("Fog", ["tables.t.0"])
    assert (second.wording, [step.table for step in second.steps]) == (None, ["u"])


def test_a_wording_keeps_its_authors_braces():
    known = Known(WORDS, "pack", ["mood"], read_steps)
    plain = read_wording("[2d6] wolves, [Mood]", "", known)
    assert (plain.text.message, plain.text.args, plain.parts[1]) == ("{part1} wolves, {part2}", {}, "mood")
    assert said(read_wording("{part1} {x} {brace} {[d4]} <b>", "", known)) == "{part1} {x} {brace} {<d4>} <b>"


@pytest.mark.parametrize(
    ("tables", "path", "message"),
    [
        ("t: {1-2: a, 5-6: b}", "t.5_6", "No row is for a roll of 3–4 on d6."),
        ("t: {dice: d8, 1-2: a, 3-6: b}", "t.3_6", "roll of 7–8 on d8"),
        ("t: {dice: d4, 2-4: a}", "t.2_4", "roll of 1 on d4"),
        ("t: {dice: d4, 1-4: a, 6: b}", "t.6", "roll of 5"),
        ("t: {1-3: a, 3-6: b}", "t.3_6", "Two rows are for a roll of 3."),
        ("t: {1+: a, 2-6: b}", "t.2_6", "Two rows are for a roll of 2."),
        ("t: {1: a, 6-2: b}", "t.6_2", "backwards"),
        ("t: {2-5: a, 6-20: b}", "t.2_5", "dice: 2d8"),
        ("t: {dice: d6, rows: [a, b]}", "t.rows.1", "d6 needs 6 rows"),
        ("t: {dice: six, 1-6: a}", "t.dice", "is not dice"),
        ("t: {dice: 99d99, 1-6: a}", "t.dice", "past the limits"),
        ("t: {forest: a}", "t.forest", "add “by: terrain”"),
        ("t: {by: terain, forest: a}", "t.by", "Did you mean “terrain”?"),
        ("t: {by: terrain, 'jungle, forrest': a}", "t.jungle_forrest", "Did you mean “forest”?"),
        ("t: {by: terrain, forest: a, woods: b}", "t.woods", "Two cases"),
        ("t: {by: terrain, forest: {secret: yes, rows: a}}", "t.forest.secret", "top of the table"),
        ("t: {weights: {a: 0}}", "t.weights.a", "whole number"),
        ("t: {weights: {a: 99, b: 2}}", "t.weights.b", "at most 100"),
        ("t: {rows: [a], 1: b}", "t.1", "beside “rows”"),
        ("t: []", "t", "no rows"),
        ("t:", "t", "no rows"),
        ("{t: a, T: b}", "t", "twice"),
        ("{t: ['[mod]'], mood: a}", "t.0", "Did you mean “mood”?"),
        ("t: '[50d6]'", "t", "past the limits"),
        ("t: [a, '[t]']", "t.1", "loop: T → T"),
        ("{a: '[b]', b: [x, {roll: a}]}", "b.1", "loop: A → B → A"),
    ],
)
def test_a_mistake_has_its_place(tables, path, message):
    at, below, text = refusal(tables)
    assert (at, below) == (f"tables.{path}", 0)
    assert message in text


def chain(length, times=1):
    return {f"t{n}": f"[t{n + 1}]" * times for n in range(1, length)} | {f"t{length}": "end"}


def test_the_limits():
    read(chain(8))
    assert "8 deep" in refusal(chain(9))[2]
    assert "8 deep" in refusal(dict(reversed(chain(9).items())))[2]
    assert "8 deep" in refusal(chain(300))[2]
    read({"a": "[b]" * 9, "b": "[d6]" * 10})  # 1 + 9 × (1 + 10) rolls
    assert "100 rolls" in refusal({"a": "[b]" * 9 + "[d6]", "b": "[d6]" * 10})[2]
    assert "100 rolls" in refusal(chain(8, times=20))[2]
    read({"t": ["a"] * 100})
    assert "100 rows" in refusal({"t": ["a"] * 101})[2]
    assert "100 rows" in refusal({"t": "a\n" * 101})[2]
    assert "300 tables" in refusal(chain(301))[2]
    assert "20 dice and tables" in refusal({"t": "[d6]" * 21})[2]
    assert "1000 characters" in refusal({"t": "a" * 1001})[2]
    assert "pasted table may have" in refusal({"t": "a\n" * 10_001})[2]
    assert "too large" in refusal({f"t{n}": ["a"] * 100 for n in range(51)})[2]
    assert "too large" in refusal({f"t{n}": ("a" * 999 + "\n") * 19 for n in range(6)})[2]


RANGES = ("d6", [(1, 2, "Wolves, hungry"), (3, 5, "<2d4> crows"), (6, 6, "An old ogre")])
SAME_RANGES = {
    "spaces": "1-2 Wolves, hungry\n3-5 2d4 crows\n6 An old ogre",
    "dashes": "01 – 02. Wolves, hungry\r\n03—05) 2d4 crows\r\n06: An old ogre\r\n",
    "dash after": "1-2 - Wolves, hungry\n3-5 - 2d4 crows\n6 - An old ogre",
    "title": "\ufeffTable 3: The Moor\n\nd6 Encounter\n1-2\u00a0Wolves, hungry\n\n3-5 2d4 crows\n6 An old ogre",
    "numbered title": "12. The Moor\n\nd6 Encounter\n1-2 Wolves, hungry\n3-5 2d4 crows\n6 An old ogre",
    "note below": "1-2 Wolves, hungry\n3-5 2d4 crows\n6 An old ogre\n\nRoll twice at night.",
    "wrapped": "1-2 Wolves,\n    hungry\n3-5 2d4 crows\n6 An old\nogre",
    "bullets": "- 1-2: Wolves, hungry\n- 3-5: 2d4 crows\n- 6: An old ogre",
    "any order": "6 An old ogre\n1-2 Wolves, hungry\n3-5 2d4 crows",
    "cell by cell": "d6\nEncounter\n1-2\nWolves, hungry\n3-5\n2d4 crows\n6\nAn old ogre",
    "markdown": "## Moor\n|d6|What|\n|:-:|---|\n| **1-2** | Wolves, hungry |\n|3-5|2d4 crows|\n| 6 | An old<br>ogre |",
    "bare markdown": "```\nd6 | What\n--|--\n1-2 | Wolves, hungry\n3-5 | 2d4 crows\n6 | An old ogre\n```",
    "tabs": "Moor\t\nD6\tWhat\n1-2\tWolves, hungry\n\t\n3-5\t2d4 crows\n6\tAn old\n\togre",
    "commas": 'Roll,What\n1-2,"Wolves, hungry"\n,\n3-5,2d4 crows\n6,"An old\nogre"',
    "unquoted": "1-2, Wolves, hungry\n3-5, 2d4 crows\n6, An old ogre",
    "semicolons": 'sep=;\n;Moor;\n;"d6";"What"\n;"1-2";"Wolves, hungry"\n;"3-5";"2d4 crows"\n;"6";"An old ogre"',
    "joined": "d6\tWhat\tMood\n1-2\tWolves\thungry\n3-5\t2d4 crows\t-\n6\tAn old ogre",
    "rolls last": 'What,d6\n"Wolves, hungry",1-2\n2d4 crows,3-5\nAn old ogre,6',
    "from and to": 'From,To,What\n1,2,"Wolves, hungry"\n3,5,2d4 crows\n6,6,An old ogre',
    "weights": "Weight;What\n2;Wolves, hungry\n3;2d4 crows\n1;An old ogre",
    "side by side": "d6\tWhat\td6\tWhat\n1-2\tWolves, hungry\t6\tAn old ogre\n3-5\t2d4 crows",
    "header again": "d6,What\n1-2,Wolves,hungry\nd6,What\n3-5,2d4 crows\n6,An old ogre",
    "hex describe": "# Moor\n;moor\n2,Wolves, hungry\n3,[2d4] crows\n\n# rare\n1,An old ogre",
}
FOUR = ("d4", [(1, 1, "Fog"), (2, 2, "2 ogres"), (3, 3, "Rain, cold"), (4, 4, "10 crows")])
SAME_FOUR = {
    "lines": "Fog\n2 ogres\n\nRain, cold\n10 crows\n",
    "heading": "# Moor\nFog\n2 ogres\nRain, cold\n10 crows",
    "colon": "On the moor:\nFog\n2 ogres\nRain, cold\n10 crows",
    "apart": "Moor\n\nFog\n2 ogres\nRain, cold\n10 crows",
    "dice": "Moor (d4)\nFog\n2 ogres\nRain, cold\n10 crows",
    "bullets": "Moor\n• Fog\n• 2 ogres\n• Rain,\n  cold\n• 10 crows",
    "one column": 'Fog\n2 ogres\n"Rain, cold"\n10 crows',
    "markdown": "| Moor |\n|---|\n| Fog |\n| 2 ogres |\n| Rain, cold |\n| 10 crows |",
    "numbered": "1. Fog\n2. 2 ogres\n3. Rain, cold\n4. 10 crows",
    "all ones": "1. Fog\n1. 2 ogres\n1. Rain, cold\n1. 10 crows",
    "wrapped": "1) Fog\n2) 2 ogres\n3) Rain,\ncold\n4)\n10 crows",
    "down": "1 Fog 3 Rain, cold\n2 2 ogres 4 10 crows",
    "across": "1. Fog\t2. 2 ogres\n3. Rain, cold\t4. 10 crows",
    "cells": "| 1 | Fog | 3 | Rain, cold |\n| 2 | 2 ogres | 4 | 10 crows |",
    "in cells": "| 1 Fog | 3 Rain, cold |\n| 2 2 ogres | 4 10 crows |",
}


@pytest.mark.parametrize("form", SAME_RANGES)
def test_ranges_read_alike_however_they_are_pasted(form):
    dice, rows = pasted(SAME_RANGES[form])
    assert (dice.lower(), rows) == RANGES


@pytest.mark.parametrize("form", SAME_FOUR)
def test_a_list_reads_alike_however_it_is_pasted(form):
    assert pasted(SAME_FOUR[form]) == FOUR


@pytest.mark.parametrize(
    ("text", "dice", "spans"),
    [
        ("d%\n01–95 a\n96–00 b", "d%", [(1, 95), (96, 100)]),
        ("01–99 a\n00 b", "d100", [(1, 99), (100, 100)]),
        ("Moor (d8+d12)\n2-10 a\n11-20 b", "d8+d12", [(2, 10), (11, 20)]),
        ("Roll 1d6 each hour.\n1-6 a\n7-12 b", "d12", [(1, 6), (7, 12)]),
        ("d6,What\n1-6,a", "d6", [(1, 6)]),
        ("2d2\na\nb\nc", "2d2", [(2, 2), (3, 3), (4, 4)]),
        ("d6 wolves\nFog\nRain", "d3", [(1, 1), (2, 2), (3, 3)]),
        ("1,000 crows\n2,000 ants\nFog", "d3", [(1, 1), (2, 2), (3, 3)]),
    ],
)
def test_the_dice_of_a_pasted_table(text, dice, spans):
    written, rows = pasted(text)
    assert (written, [row[:2] for row in rows]) == (dice, spans)


@pytest.mark.parametrize(
    "text",
    [
        "| d2 | Woods / Jungle | DESERT |\n|-|-|-|\n| 1 | Owls | Dust |\n| 2 | Deer | Wind |",
        "d2  Forest, jungle  Other\n1   Owls   Dust\n2   Deer   Wind",
        ";Jungle;Desert\n1;Owls;Dust\n2;Deer;Wind",
        "Jungle\tDesert\n1\tOwls\tDust\n2\tDeer\tWind",
        "Jungle\tDesert\nOwls\tDust\nDeer\tWind",
        "Jungle,Desert\nOwls,Dust\nDeer,Wind",
    ],
)
def test_columns_of_terrains_become_cases(text):
    assert pasted(text, "jungle") == ("d2", [(1, 1, "Owls"), (2, 2, "Deer")])
    assert pasted(text, "desert") == ("d2", [(1, 1, "Dust"), (2, 2, "Wind")])


@pytest.mark.parametrize(
    ("row", "wording"),
    [
        ("Wolves (2d4)", "Wolves (<2d4>)"),
        ("1d4+1 elves with 1d6 × 1,000 coins", "<1d4+1> elves with <1d6 × 1000> coins"),
        ("2d6 wolves (HD 2d8, damage 1d6), d3 cubs", "<2d6> wolves (HD 2d8, damage 1d6), <d3> cubs"),
        ("Rocks do 1d6 damage, or 2d6 fire damage", None),
        ("Att 1 × bite (1d6)", None),
        ("Room D12, unit K9, 100d6 ants", None),
        ("damage [1d6], [[d4]]", "damage <1d6>, <d4>"),
        ("Ogre [p. 12], [mood](https://example.org/d6)", None),
        ("Ogre, [Mood]", "Ogre, <mood>"),
        ("<b>{x}</b>", None),
    ],
)
def test_what_is_rolled_in_a_pasted_row(row, wording):
    table = read({"t": f"1. {row}\n2. Fog", "mood": "calm"})["t"]
    assert rows_of(table)[1][0][2] == (wording or row)


def test_a_column_of_damage_is_not_rolled():
    text = "d2,What,Damage,Number\n1,Wolves,1d6,2d4\n2,Ogre,1d10,1"
    assert pasted(text)[1][0][2] == "Wolves, Damage 1d6, <2d4>"


def test_hex_describes_tables_are_tables_of_their_own():
    text = ";mood\n1,calm\n3,angry\n;woods\n1,[2d6] [grey|[mood] red|] wolves, 1d6"
    tables = read({"woods": {"secret": "yes", "rows": text}, "camp": "[mood]"})
    assert rows_of(tables["mood"]) == ("d4", [(1, 1, "calm"), (2, 4, "angry")])
    assert tables["mood"].secret
    _dice, colour = tables["woods"].body.rows[0].wording.parts
    assert rows_of(tables["woods"])[1] == [(1, 1, f"<2d6> <{colour}> wolves, 1d6")]
    assert rows_of(tables[colour]) == ("d3", [(1, 1, "grey"), (2, 2, "<mood> red"), (3, 3, None)])


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("Moor\n\n1. a\n2. b\n4. c", 5, "No row is for a roll of 3 on d4."),
        ("d8\tWhat\n1-3\ta\n4-6\tb", 3, "roll of 7–8 on d8"),
        ("1-3 a\n3-6 b", 2, "Two rows"),
        ("2-5 a\n6-9 b", 1, "put the dice on a line above"),
        ("1,a\n2-May,b\n6,c", 2, "turned into a date"),
        ("1;a\ntwo;b\n3;c", 2, "“two” is not a roll"),
        ('1,a\n2,"b\n3,c\n4,d', 2, "never closed"),
        ("d2,Forest,Jungle,Dessert\n1,a,b,c\n2,d,e,f", 1, "Did you mean “desert”?"),
        ("d2 Forest Desert\n1 Owls Dust\n2 Deer Wind", 1, "between the columns"),
        ("d2,Forest,Woods\n1,a,b\n2,c,d", 1, "Two columns"),
        ("1. a\n2. b\x00", 2, "can't be shown"),
        ("1. a\n2. [t]", 2, "loop"),
        (";t\n1,[b]\n;b\n1,x\n1,[t]", 5, "loop"),
        (";a\n1,[same b]\n;b\n1,x", 2, "“same” is not supported"),
        (";a\n1,[b as c]\n;b\n1,x", 2, "“as” is not supported"),
        (";a\n1,[[b] c]\n;b\n1,x", 2, "not supported"),
        (";a\n1,x\n0,y", 3, "“0,” is not supported"),
        (";a\n1,[beest]\n;beast\n1,x", 2, "Did you mean “beast”?"),
        (";a\n1,x\ny", 3, "each row is like"),
        (";a\n1,x\n;A\n1,y", 3, "two tables"),
        (";a\n1,x\n;b", 3, "no rows"),
    ],
)
def test_a_mistake_in_a_pasted_text_has_its_line(text, line, message):
    path, below, cause = refusal({"t": text})
    assert (path, below) == ("tables.t", line)
    assert message in cause


PIECES = ["1", "2", "3-6", "00", "12+", "d6", "a", "Forest", "Desert", "weight", "[t]", "---", ";a\n1,", "- "]
TEXTS = st.lists(st.sampled_from([*PIECES, *'\n\n\n\t,;|". #[]:']), max_size=30).map("".join)
KEYS = st.sampled_from(["by", "dice", "rows", "weights", "label", "say", "1", "2-6", "forest", "other", ""])
VALUES = st.recursive(
    TEXTS | st.sampled_from(["terrain", "d6", "1"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


@given(TEXTS | VALUES)
def test_anything_gives_tables_or_a_data_error(value):
    data = {"t": value}
    try:
        tables = read_tables(data, Known(WORDS, "", table_keys(data), lambda _steps, _path: ()))
        refuse_loops(tables, lambda _steps: ())
    except DataError:
        return
    for rows in (tables["t"].rows_for(words) for words in ([], ["forest"], ["desert"])):
        assert rows is None or sum(rows.chances()) == 1
