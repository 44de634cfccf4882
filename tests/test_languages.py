import re
from fractions import Fraction
from itertools import combinations

import pytest
from babel.messages.pofile import read_po

from farstride import InputError, calculate
from farstride.bridge.packs import pack_reply
from farstride.cli import commands as cli
from farstride.days.calendar import USUAL
from farstride.editing.template import template as pack_template
from farstride.engine.forms.choices import pick
from farstride.engine.forms.units import DAYS
from farstride.engine.rulebook.die import notation
from farstride.engine.rulebook.tables import Table
from farstride.engine.text.languages import catalog, language
from farstride.engine.text.texts import LANGUAGES, PLACEHOLDER, Percent
from farstride.games import GAMES, load_game
from farstride_site.pages import ALL_GAMES
from farstride_site.texts import english_forms, po_file
from tests.worked import CASES, request_of

TRANSLATED = pytest.mark.parametrize("lang", LANGUAGES[1:])


@pytest.fixture(scope="module")
def wanted():
    return english_forms()


@TRANSLATED
def test_a_catalog_has_every_text_and_no_other_with_the_same_placeholders(lang, wanted):
    forms = catalog(lang).forms
    assert sorted(wanted.keys() ^ forms.keys()) == [], "see docs/languages.md"
    for key, english in wanted.items():
        assert len(forms[key]) == (1 if len(english) == 1 else 4 if lang == "cs" else 2), key
        for number, form in enumerate(forms[key]):
            allowed = [
                set(PLACEHOLDER.findall(one)) for one in (english[-1], english[min(number, len(english) - 1)])
            ]
            assert set(PLACEHOLDER.findall(form)) in allowed, key
            assert not set("{}") & set(PLACEHOLDER.sub("", form)), key


@TRANSLATED
def test_a_catalog_reads_as_babel_reads_it(lang):
    with po_file(lang).open("rb") as file:
        theirs = [
            list(entry.string) if entry.pluralizable else [entry.string]
            for entry in read_po(file)
            if entry.id
        ]
    assert list(catalog(lang).forms.values()) == theirs


@TRANSLATED
def test_no_sentence_is_left_in_english(lang, wanted):
    same = [key for key, english in wanted.items() if catalog(lang).forms[key][0] == english[0]]
    wordy = [key for key in same if len(re.findall(r"[a-z]{3,}", PLACEHOLDER.sub("", wanted[key][0]))) > 3]
    assert [key for key in wordy if "SRD 5.1" not in key] == []


@pytest.mark.parametrize(("one", "other"), list(combinations(LANGUAGES[1:], 2)))
def test_no_translation_is_copied_from_another_language(one, other, wanted):
    ours, theirs = catalog(one).forms, catalog(other).forms
    same = {ours[key][0] for key, english in wanted.items() if english[0] != ours[key][0] == theirs[key][0]}
    assert {text for text in same if re.search(r"[^\W\d]{6}", PLACEHOLDER.sub("", text))} <= {"Drakkar"}


@TRANSLATED
def test_every_case_gives_the_same_values(lang):
    def outcome(request):
        try:
            answer = calculate(request)
        except InputError as error:
            return error.field
        return [answer[part] for part in ("values", "odds", "rolls", "needs", "inputs")]

    for case in CASES:
        assert outcome(request_of(case) | {"lang": lang}) == outcome(request_of(case)), case["name"]


@TRANSLATED
@pytest.mark.parametrize("game", GAMES)
def test_every_row_can_be_typed_by_its_translated_label(lang, game):
    tables = {name: table for name, table in vars(load_game(game).book).items() if isinstance(table, Table)}
    for name, table in tables.items():
        for key, row in table.items():
            for label in filter(None, (row.label, row.short)):
                assert pick(language(lang)(label).upper(), table, name) == key, (name, language(lang)(label))


@pytest.mark.parametrize(
    ("lang", "counts", "die", "percent"),
    [
        ("en", ["day", "days", "days", "days"], "4d6", "99.5%"),
        ("hu", ["nap"] * 4, "4k6", "99,5%"),
        ("fi", ["päivä", "päivää", "päivää", "päivää"], "4d6", "99,5\xa0%"),
        ("fr", ["jour", "jour", "jours", "jours"], "4d6", "99,5\xa0%"),
        ("cs", ["den", "dne", "dny", "dní"], "4k6", "99,5\xa0%"),
    ],
)
def test_plurals_dice_and_numbers(lang, counts, die, percent):
    say = language(lang)
    assert [say(DAYS.name.counted(n)) for n in (1, Fraction(3, 2), 2, 5)] == counts
    assert (say(notation(4, 6)), say(Percent(0.995))) == (die, percent)


@pytest.mark.parametrize(
    ("lang", "date", "with_year"),
    [
        ("en", "8 April", "8 April 1024"),
        ("hu", "április 8.", "1024. április 8."),
        ("fi", "8. huhtikuuta", "8. huhtikuuta 1024"),
        ("fr", "8 avril", "8 avril 1024"),
        ("cs", "8. dubna", "8. dubna 1024"),
    ],
)
def test_a_month_is_declined_in_a_date(lang, date, with_year):
    day, say = USUAL.date(1024, "april", 8), language(lang)
    assert say(USUAL.in_words(day)) == date
    assert say(USUAL._replace(has_years=True).in_words(day)) == with_year


@TRANSLATED
def test_the_pack_templates_are_good_packs(lang):
    for game in ALL_GAMES:
        pack = pack_template(load_game(game), language(lang)).replace("\n  #", "\n  ")
        assert pack_reply({"pack": pack}, language(lang))["game"] == game


def test_the_command_line_answers_and_complains_in_the_language(capsys):
    assert (
        cli.main(["calc", "bx.travel", "terrain=hory", "road=ne", "distance_miles=18", "--lang", "cs"]) == 0
    )
    assert "1,5 dne" in capsys.readouterr().out
    for words in (["terrain"], ["terrain=x"]):
        assert cli.main(["calc", "bx.travel", *words, "--lang", "cs"]) == 2
        assert "„" in capsys.readouterr().err
