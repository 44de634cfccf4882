import json

import pytest

from farstride import InputError, calculate
from farstride.engine.text.texts import ENGLISH
from farstride.games import GAMES, calculator_ids, load_game
from farstride_site.pages import page_data
from tests.worked import CASES, PARTS, request_of

CHECKS = {"values", "odds", "needs", "rules", "rulings", "says", "warns", "headline", "error"}


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['ask']}: {case['name']}")
def test_case(case):
    assert set(case) <= {"name", *PARTS, *CHECKS}
    assert set(case) & CHECKS
    if "error" in case:
        with pytest.raises(InputError) as caught:
            calculate(request_of(case))
        assert caught.value.field == case["error"]
        assert case.get("says", "") in str(caught.value)
        return
    answer = calculate(request_of(case))
    for name, wanted in case.get("values", {}).items():
        assert json.dumps(answer["values"][name]) == json.dumps(wanted), (
            name
        )  # as JSON, so that 1 is not true
    for name, wanted in case.get("odds", {}).items():
        assert answer["odds"][name] == wanted, name
    assert answer["needs"] == case.get("needs", answer["needs"])
    assert set(case.get("rules", [])) <= {step["rule"] for step in answer["steps"]}
    assert case.get("says", "") in " ".join(step["text"] for step in answer["steps"])
    warnings = [step["text"] for step in answer["steps"] if step.get("kind") == "warning"]
    assert case.get("warns", "") in " ".join(warnings)
    if "headline" in case:
        assert answer["display"]["values"][0]["text"] == case["headline"]
    if "rulings" in case:
        assert [ruling["name"] for ruling in answer["rulings"]] == case["rulings"]


def test_every_calculator_has_a_case():
    assert set(calculator_ids()) <= {case["ask"] for case in CASES}


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_is_reached_by_a_case_and_shown_on_the_reference_page(game):
    answers = [calculate(request_of(c)) for c in CASES if c["ask"].startswith(game) and "error" not in c]
    reached = {step["rule"] for answer in answers for step in answer["steps"]} - {"house"}
    topics = page_data(ENGLISH)[f"{game}/reference/"]["topics"]
    shown = {rule["id"]: rule["text"] for topic in topics for rule in topic["rules"]}
    assert reached == set(shown) == set(load_game(game).book.rules)
    assert not [text for text in shown.values() if "{" in text]
