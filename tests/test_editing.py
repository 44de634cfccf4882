"""Editing a pack by form, and the help with its text."""

from fractions import Fraction

import pytest

from farstride import calculate, describe
from farstride.bridge.packs import editor_reply
from farstride.bridge.pages import reference_part
from farstride.bridge.trials import trial_reply
from farstride.editing.figures import figures_in, records_in, shape_at, spaced
from farstride.editing.template import template
from farstride.engine.packs.merging import open_keys
from farstride.engine.text.errors import InputError
from farstride.engine.text.languages import language
from farstride.engine.text.texts import ENGLISH, LANGUAGES, Text
from farstride.games import load_game, printed_games
from tests.campaigns import Referee
from tests.editing import Editor

HEAD = "name: Our house rules\nextends: bx\n"
WOLVES = "1-2 2d6 wolves\n3-6 An ogre"


def refusal(action):
    with pytest.raises(InputError) as caught:
        action()
    return caught.value.field, caught.value.message


def test_a_figure_shows_the_books_value_and_can_go_back_to_it():
    editor = Editor().save("food.forage", forage="2")
    assert editor.text == HEAD + "food:\n  forage: 2\n"
    assert editor.changes == [("Finding food: Foraging", "1 in 6", "2 in 6")]
    form = editor.form("food.forage")
    (field,) = form["fields"]
    assert (field["default"], field["unit"], field["help"], form["removal"]) == (
        "2",
        "in 6",
        "The book: 1 in 6",
        "Back to the book",
    )
    assert (
        Editor(text=editor.text).remove("food.forage").text
        == editor.save("food.forage", forage="1").text
        == HEAD
    )
    assert editor.checked["is_idle"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("terrain:\n  Hills: 1/2  # steep\n", "terrain:\n  Hills: {speed: 1/2, lost: 3}  # steep\n"),
        ("terrain: {hills: {lost: 1}, forest: 1}\n", "terrain: {hills: {lost: 3}, forest: 1}\n"),
        (
            "terrain:   # ours\n  #hills: 1\nnotes: Hi\n",
            "terrain:   # ours\n  hills: {lost: 3}\n  #hills: 1\nnotes: Hi\n",
        ),
        (
            "terrain:\n    forest: 1\n      # why\n# end\n",
            "terrain:\n    forest: 1\n      # why\n    hills: {lost: 3}\n# end\n",
        ),
        (
            "terrain:\n  forest: &slow {speed: 1}\n  hills: *slow\n",
            "terrain:\n  forest: &slow {speed: 1}\n  hills: {speed: 1, lost: 3}\n",
        ),
    ],
)
def test_an_edit_changes_no_more_of_the_text_than_it_must(before, after):
    assert Editor(text=HEAD + before).save("terrain.hills", lost="3").text == HEAD + after


def test_a_row_that_another_is_an_alias_of_is_left_to_the_text():
    editor = Editor(text=HEAD + "terrain:\n  hills: &slow {speed: 1}\n  forest: *slow\n")
    assert "Change it in the text" in refusal(lambda: editor.save("terrain.hills", speed="1/4"))[1]


@pytest.mark.parametrize(
    ("path", "values", "field", "words"),
    [
        ("food.forage", {"forage": "7"}, "forage", "from 0 to 6"),
        ("food.forage", {"forage": ""}, "forage", "can't be left empty"),
        ("terrain.hills", {"speed": "75"}, "speed", "You probably meant “75%”"),
        ("terrain.+", {"label": "Broken lands", "lost": "1", "encounter": "1"}, "label", "is there already"),
        ("terrain.+", {"label": "Glacier", "encounter": ""}, "encounter", "can't be left empty"),
        ("conditions.+", {"label": "❄"}, "label", "Give a name"),
        ("dice.lost", {"sides": "2"}, "pack", "Desert: Getting lost: Give a whole number from 0 to 2"),
        ("tables.+", {"rows": "1-2 Wolves\n2-6 Ogres"}, "rows", "Line 2: "),
        ("counters.+", {"label": "Water", "beasts": "many"}, "beasts", "mule: 3"),
        ("terrain.glacier", {}, "path", "no longer have"),
    ],
)
def test_a_mistake_is_told_at_its_field(path, values, field, words):
    found, message = refusal(lambda: Editor().save(path, **values))
    assert found == field
    assert words in message


def test_the_next_band_follows_one_whose_end_is_moved():
    editor = Editor().save("load.light", high="700")
    assert [(band.low, band.high) for band in editor.book.load.values()][1:3] == [(401, 700), (701, 800)]
    assert editor.remove("load.light").text == HEAD


def test_a_condition_a_terrain_and_a_supply_count_in_answers():
    editor = Editor().save("conditions.+", label="Snow", speed="50%")
    editor.save("terrain.+", label="Glacier", speed="1/3", lost="3", encounter="1")
    editor.save("counters.+", label="Water", person="2", beasts="mule 3, war dog: 0,5", lack="thirst")
    request = {
        "calculator": "bx.travel",
        "inputs": {"terrain": "glacier", "conditions": "snow"},
        "pack": editor.text,
    }
    assert calculate(request)["values"]["miles_per_day"] == 4
    counters = editor.book.day_rules.counters
    assert counters["water"].use == {"person": 2, "mule": 3, "war_dog": Fraction(1, 2)}
    assert counters["thirst"].each
    assert editor.shown("counters.water")["beasts"] == "mule: 3, war dog: 0.5"
    assert "thirst" in refusal(lambda: editor.remove("counters.thirst"))[1]


@pytest.mark.parametrize(
    "pasted",
    [
        "Glacier\t1/3\t3\t1\nHills\t0,5\t2\t2",
        "Northern lands\n\nterrain;MONSTERS ON A ROLL UP TO;speed;lost\nGlacier;1;1/3;3\n;;;\nhills;;50%;",
        "| Terrain | Speed | Lost on a roll up to | Monsters on a roll up to |\n|---|---|---|---|\n"
        "| Glacier | × 1/3 | 3 | 1 |\n| Hills | 1/2 | – | – |",
        'Glacier,1/3,3,1\r\nHills,"0,5"',
        "Our lands\n\nGlacier - 1/3 3\nHills – 1/2",
        "- Glacier: 1/3 3 in 6 1 in 6\n- Hills 0,5",
    ],
)
def test_rows_are_pasted_as_people_have_them(pasted):
    editor = Editor().save("terrain.*", rows=pasted)
    glacier = editor.book.terrain["glacier"]
    assert (glacier.speed, glacier.lost, glacier.encounter) == (Fraction(1, 3), 3, 1)
    assert editor.changes[1:] == [("Hills: Speed", "× 2/3", "× 1/2")]


@pytest.mark.parametrize(
    ("pasted", "words"),
    [
        ("Glacier\t1/3\t3\t1\nBog\t1/2\t9\t1", "Line 2: "),
        ("Tundra\nGlacier 1/2\nMoor 2/3", "Line 1: “Tundra” has no figures"),
        ("Fen - half speed\nScree - 1/3", "Line 1: Fen: Speed: “half speed” is not a number"),
        ("Terrain\tSpeed\tColour\nBog\t1\tred", "Line 1: “Colour” is not known here"),
        ("Bog\t1\t1\t1\nbog\t1\t1\t1", "Line 2: This is given twice"),
    ],
)
def test_a_pasted_rows_fault_names_its_line(pasted, words):
    assert refusal(lambda: Editor().save("terrain.*", rows=pasted))[1].startswith(words)


def test_a_paste_says_what_it_takes_missing_figures_to_be():
    assert "Speed: 1, Getting lost: 1, Chance of an encounter: 1" in Editor().form("terrain.*")["about"]


def test_an_encounter_table_is_taken_back_with_the_chance_that_came_with_it():
    editor = Editor("srd52").save("tables.+", rows=WOLVES, chance="1/6")
    assert [after for _what, _before, after in editor.changes if "d6" in after] == ["d6, 2 rows"]
    assert editor.remove("tables.creatures").changes == []


def test_the_chance_goes_with_its_table_even_after_it_has_been_edited():
    editor = Editor("srd52").save("tables.+", rows=WOLVES, chance="1/6")
    editor.save("conditions.with_the_table", note="Twice as often by night")
    assert editor.remove("tables.creatures").changes == []


@pytest.mark.parametrize(
    ("row", "chance"), [("{speed: 1/2}", "1/6"), ("{label: Mine, always: yes, encounter: 1/3}", "1/3")]
)
def test_an_encounter_table_leaves_alone_a_condition_that_was_typed_by_hand(row, chance):
    typed = f"extends: srd52\nconditions:\n  wandering: {row}\n"
    editor = Editor("srd52", typed).save("tables.+", rows=WOLVES)
    assert f"wandering: {row}" in editor.text
    assert f"encounter: {chance}" in editor.text
    assert editor.remove("tables.creatures").text == typed


def test_encounter_tables_are_added_for_everywhere_and_for_a_terrain():
    editor = Editor().save("tables.+", rows=WOLVES)
    assert editor.text == HEAD + "tables:\n  creatures: |\n    1-2 2d6 wolves\n    3-6 An ogre\n"
    editor.save("tables.+", rows="Leeches\nEels", where="swamp")
    assert [link["label"] for link in editor.form("tables.creatures")["links"]] == ["Elsewhere", "Swamp"]
    table = editor.book.day_rules.tables["creatures"]
    assert table.rows_for({"swamp"}).chances() == [Fraction(1, 2)] * 2
    assert table.rows_for({"hills"}).chances() == [Fraction(1, 3), Fraction(2, 3)]
    assert editor.remove("tables.creatures.swamp").shown("tables.creatures.other") == {"rows": WOLVES}


def test_a_game_with_no_encounters_is_asked_how_often_they_come():
    editor = Editor("li").save("tables.+", rows="An ogre", chance="100%")
    referee = Referee("li", pack=editor.text, to="0501")
    referee.do("travel", seed=1)
    assert "An ogre" in str(referee.look()["journal"])


def test_a_table_in_the_text_is_shown_as_lines_that_mean_the_same():
    editor = Editor("mausritter", "extends: mausritter")
    lines = editor.shown("tables.reaction")["rows"]
    editor.save("tables.reaction", rows=lines.replace("Helpful", "Kind"))
    ours, theirs = (book.day_rules.tables["reaction"] for book in (editor.book, load_game("mausritter").book))
    assert (ours.body.chances(), ours.label) == (theirs.body.chances(), theirs.label)
    assert editor.shown("tables.wilds") == {"rows": ""}


def test_notes_rulings_and_the_name():
    editor = Editor().save("notes.+", text="Furs: always").save("notes.+", text="No maps").remove("notes.1")
    editor.save("rulings.road", setting="multiplies").save("name", name="Table #3")
    assert editor.text == 'name: "Table #3"\nextends: bx\nnotes: [No maps]\nrulings:\n  road: multiplies\n'


@pytest.mark.parametrize("game", printed_games())
def test_every_figure_has_a_label_and_every_way_to_a_form_opens_one(game):
    book, editor = load_game(game).book, Editor(game, f"extends: {game}")
    sections = [
        key
        for key in open_keys(type(book))
        if hasattr(shape := shape_at(type(book), (key,)), "item") or shape.is_record
    ]
    listed = {section["key"] for section in editor.checked["sections"]}
    figures = [
        one
        for key in sections
        if key in listed
        for path in records_in(book, key)
        for one in figures_in(book, path)
    ]
    assert [one.path for one in figures if one.label == spaced(one.name)] == []
    paths = {
        one["path"]
        for part in editor.checked["sections"]
        for one in (*part["entries"], part["adding"])
        if one
    }
    for topic in reference_part(load_game(game), None, ENGLISH)["topics"]:
        for table in topic["tables"]:
            rows = table.get("paths", ())
            paths |= {
                table.get("path"),
                *rows,
                *(f"{row}.{name}" for row in rows[:1] for name in table.get("fields", ()) if name),
            }
        for rule in topic["rules"]:
            paths |= {figure[2] for one in (rule, *rule["rulings"]) for figure in one["figures"]}
    for path in paths - {None}:
        form = editor.form(path)
        assert form["fields"] or form["links"], path


def test_the_reference_marks_each_changed_figure_where_it_stands():
    pack = HEAD + "food: {forage: 2}\nterrain: {hills: 1/2, bog: {speed: 1, lost: 1, encounter: 1}}"
    for say in (ENGLISH, language("cs")):
        topics = reference_part(load_game("bx"), pack, say)["topics"]
        (terrain,) = (table for topic in topics for table in topic["tables"] if table["key"] == "terrain")
        marked = [(terrain["paths"][row], column, was) for row, column, was in terrain["was"]]
        assert marked == [
            ("terrain.hills", 1, say(Text("× {factor}", {"factor": "2/3"}))),
            ("terrain.bog", 0, ""),
        ]
        rules = (rule for topic in topics for rule in topic["rules"])
        changed = [
            (rule["text"][start:end], path, was)
            for rule in rules
            for start, end, path, was in rule["figures"]
            if was
        ]
        assert changed == [("2", "food.forage", "1")]


def test_labels_follow_changed_dice():
    pack = "extends: hunters\ndice: {task: d8}"
    (field,) = (one for one in describe("hunters.task", pack=pack)["inputs"] if one["name"] == "chance_in_6")
    assert (field["label"], field["high"]) == ("Chance in 8", 8)
    answer = calculate(
        {"calculator": "hunters.task", "inputs": {"chance_in_6": 7, "trained": True}, "pack": pack}
    )
    assert answer["odds"]["success"]["true"] == "7/8"
    assert "in 6" not in str(answer["steps"])
    assert Editor().save("dice.forage", sides="8").save("food.forage", forage="3").changes[-1][1:] == (
        "1 in 6",
        "3 in 8",
    )


def test_the_trial_is_a_question_whose_answer_differs_or_says_that_none_does():
    found = trial_reply({"pack": HEAD + "food: {forage: 2}"}, ENGLISH)
    assert (found["trial"], found["differs"]) == ({"calculator": "bx.day", "inputs": {"forage": True}}, True)
    assert not trial_reply({"pack": HEAD + "notes: Furs"}, ENGLISH)["differs"]


@pytest.mark.parametrize(
    ("typed", "line", "words", "meant"),
    [
        (
            "food:\nforage: 2",
            4,
            "“forage” has lost its indent. Start its line with 2 spaces.",
            "food:\n  forage: 2",
        ),
        ("food:\n  forage: 2\nhunt: 2", 5, "“hunt” has lost its indent", "food:\n  forage: 2\n  hunt: 2"),
        ("food:\n  forage: 2\n   hunt: 2", 5, "“hunt” is indented too far", "food:\n  forage: 2\n  hunt: 2"),
        (
            "food:\n  hunt: 2\n  rest: {after_days: 3}",
            5,
            "left edge",
            "food:\n  hunt: 2\nrest: {after_days: 3}",
        ),
        (
            "terrain:\nhills:\n  speed: 1",
            4,
            "“hills” has lost its indent",
            "terrain:\n  hills:\n    speed: 1",
        ),
        ("food:\n  forage:2", 4, "You probably meant “forage: 2”.", "food:\n  forage: 2"),
        ("food:\n  forage:2  # yes\n  hunt: 1", 4, "“forage: 2”", "food:\n  forage: 2  # yes\n  hunt: 1"),
        ("food:\n  forage = 2", 4, "“forage: 2”", "food:\n  forage: 2"),
        ("food\n  forage: 2", 3, "“food:”", "food:\n  forage: 2"),
        ("food: {forage: 2\nrest: 3", 3, "“food: {forage: 2}”", "food: {forage: 2}\nrest: 3"),
        ("food:\n\tforage: 2", 4, "no tabs", "food:\n  forage: 2"),
    ],
)
def test_a_slip_in_the_text_is_told_what_it_probably_meant(typed, line, words, meant):
    fault = editor_reply({"pack": HEAD + typed}, ENGLISH)["fault"]
    assert (fault["line"], fault.get("repaired")) == (line, HEAD + meant), fault
    assert words in fault["message"]


def test_a_misspelt_section_is_not_taken_for_a_lost_indent():
    fault = editor_reply({"pack": HEAD + "tables:\n  omens: [Crows]\nnotse: Furs"}, ENGLISH)["fault"]
    assert "Did you mean “notes”?" in fault["message"]
    assert "repaired" not in fault


def test_a_changed_line_that_is_still_a_comment_is_pointed_out():
    text = template(load_game("bx"), ENGLISH)
    assert Editor(text=text).checked["warnings"] == []
    checked = Editor(text=text.replace("#forage: 1", "#forage: 2")).checked
    (warning,) = checked["warnings"]
    assert checked["is_idle"]
    assert (warning["line"], warning["repaired"]) == (
        text.split("\n").index("  #forage: 1") + 1,
        text.replace("#forage: 1", "forage: 2"),
    )


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_few_questions_give_a_game_that_crosses_the_example_map(lang):
    paces = [{"label": "Walk", "distance": "12"}, {"label": "Ride", "distance": "30"}]
    editor = Editor("custom", say=language(lang))
    editor.save(
        "new",
        name="Salt",
        unit="other",
        unit_name="leagues",
        day="watches",
        paces=paces,
        terrains="plain,swamp",
    )
    request = {
        "calculator": "custom.travel",
        "inputs": {"pace": "ride", "terrain": "swamp", "turns": 2},
        "pack": editor.text,
    }
    assert calculate(request)["values"]["per_day"] == 10
    route = calculate(
        {"calculator": "custom.route", "inputs": {"from": "1210", "to": "0605"}, "pack": editor.text}
    )
    assert route["values"]["hexes"] >= 8
    assert editor.checked["warnings"] == []


def test_a_game_starts_from_the_shelf_and_its_questions_are_checked():
    editor = Editor("custom").save("new", name="Marches", origin="wwn")
    assert (editor.game, editor.text) == ("wwn", "name: Marches\nextends: wwn\n")
    assert (
        refusal(lambda: Editor("custom").save("new", paces=[{"label": "Walk", "distance": "far"}]))[0]
        == "paces.0.distance"
    )
    assert refusal(lambda: Editor("custom").save("new", lost="2"))[0] == "lost"
    assert refusal(lambda: Editor("custom").save("new", terrains=""))[0] == "terrains"
