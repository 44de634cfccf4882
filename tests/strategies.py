"""Hypothesis strategies, made from the calculators' own descriptions."""

import re
from fractions import Fraction
from functools import cache

from hypothesis import strategies as st

from farstride import describe
from farstride.games import calculator_ids, load_game
from tests.worked import ROOT

OWN_GAME = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/packs.md").read_text("utf-8"), re.DOTALL)[1]
PACKS = {f"custom.{name}": OWN_GAME for name in load_game("custom").calculators}
FORMS = {name: describe(name, pack=PACKS.get(name)) for name in [*calculator_ids(), *PACKS]}
PASTED_TABLES = st.sampled_from(["1-3 Fog\n4 Rain", "<b>\n2d4 &", "d2,Day,Night\n1,a,b\n2,c,d6"])


def field_values(field, cap=15):
    """Valid values. Numbers stay near those of real play unless `cap` is none."""
    match field["kind"]:
        case "flag":
            return st.booleans()
        case "choice":
            return st.sampled_from([option["key"] for option in field["options"]])
        case "text":
            return PASTED_TABLES if field["default"] else st.text("abc <>&\"'|=é", max_size=8)
        case "several":
            return st.sampled_from(["", *(option["key"] for option in field["options"])])
        case "hex":
            return st.builds("{:02}{:02}".format, st.integers(1, 16), st.integers(1, 12))
        case "map":
            return st.none()
        case "words":
            return st.dictionaries(
                st.sampled_from(["grass", "hill", "fen"]), st.sampled_from(["water", "ignore"]), max_size=1
            )
        case "list":
            return st.lists(records(field["fields"], cap, every=True), min_size=1, max_size=3)
    low = field["low"] + field["above_low"]
    high = min(field["high"], max(cap, 2 * Fraction(field["default"] or 0))) if cap else field["high"]
    if field["whole"]:
        return st.integers(low, int(high))
    return st.fractions(low, high, max_denominator=4).map(str) | st.sampled_from([low, int(high)])


def holds(cases, values):
    return cases is None or any(all(values.get(k) in ok for k, ok in case.items()) for case in cases)


def records(fields, cap=15, every=False):
    strategies = {field["name"]: field_values(field, cap) for field in fields}
    drawn = st.fixed_dictionaries(strategies) if every else st.fixed_dictionaries({}, optional=strategies)
    return drawn.map(lambda values: _only_offered(fields, values))


def _only_offered(fields, values):
    full = {field["name"]: field["default"] for field in fields} | values
    for field in fields:
        for option in field.get("options", []):
            if values.get(field["name"]) == option["key"] and not holds(option.get("when"), full):
                del values[field["name"]]
    return values


@cache  # a test asks again for every example, and Hypothesis is slow to check a new strategy
def requests(calculator, cap=15):
    form = FORMS[calculator]
    inputs = records(form["inputs"], cap) | records(form["inputs"], cap, every=True)
    return st.fixed_dictionaries(
        {
            "calculator": st.just(calculator),
            "inputs": inputs,
            "rulings": records(form["rulings"]),
            "pack": st.just(PACKS.get(calculator)),
        }
    )


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(st.characters(exclude_categories=()))
    | st.text("0123456789,./ -−e½²٣%", max_size=8)
    | st.integers(0, 5000).map(lambda digits: 10**digits),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=6), inner, max_size=4),
    max_leaves=8,
)
