import copy
import json

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.logs import SAMPLE, Holder
from tests.strategies import JSON


def places_in(data):
    for key, value in (
        data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    ):
        yield data, key
        yield from places_in(value)


@settings(max_examples=400)
@given(st.data())
def test_any_damage_to_a_log_gives_a_view_or_a_message(data):
    saved = copy.deepcopy(data.draw(st.sampled_from([one for one in SAMPLE if "log" in one["body"]])))
    holder, key = data.draw(st.sampled_from(list(places_in(saved["body"]["log"]))))
    holder[key] = data.draw(JSON.filter(_fits_json) | st.integers(0, 99))
    table = Holder(saved["kind"], saved["game"], saved["body"]["log"])
    for reply in (
        table.ask(),
        table.ask(audience="players"),
        table.do("travel", seed=1),
        table.do("party", side=0),
        table.do("draw"),
        table.do("new_round"),
    ):
        assert "view" in reply or "form" in reply or reply["errors"][0]["message"]


def _fits_json(value):
    try:
        json.dumps(value)
    except ValueError:
        return False
    return True
