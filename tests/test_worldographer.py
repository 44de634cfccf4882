"""Worldographer's features, lines, notes, secrets, levels and numbers."""

import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from farstride import InputError, calculate
from farstride.bridge.dispatch import handle
from farstride.engine.text.texts import ENGLISH
from farstride.maps.formats.files import map_in
from farstride.maps.formats.textmapper import read_text, write_text
from tests.map_files import centre, feature, located, path, tiles, world
from tests.maps import around

SECRET = 'isGMOnly="true"'
NOTE = (
    '<note key="WORLD,9,9" parent="u" title="Cellar"><notetext><![CDATA[<html><head><style>p{}</style></head>'
    "<body><p>Rats &amp; <b>bats</b></p><p>&lt;i&gt;</p></body></html>]]></notetext></note>"
)
CAMPAIGN = world(
    '<gridandnumbering numberFirstCol="0" numberFirstRow="0" numberOrder="COL_ROW"/>',
    tiles(4, 4),
    features=[
        feature("Settlement Village", centre(1, 1), "Old\nPellow", more='uuid="u"'),
        feature("Building Cathedral", centre(2, 2), "Cult", more=SECRET),
        feature("Military Castle", centre(3, 3), "Traitor", label=SECRET),
        feature("Coast Corner", centre(0, 0)),
    ],
    labels=[f"<label>{located(*centre(1, 1))}The Vale</label>"],
    shapes=[
        path("old, road", centre(0, 0), centre(0, 3)),
        path("trail", centre(2, 0), centre(2, 2), more=SECRET),
    ],
    notes=[NOTE],
)


def said(hexmap):
    return " ".join(map(ENGLISH, hexmap.notes))


@given(st.floats(0, 1300), st.floats(0, 1700), st.booleans())
def test_a_feature_is_on_the_hex_with_the_nearest_centre(along, down, pointy):
    def gap(at):
        x, y = centre(*at)
        return ((x - along) / 225 * 0.75**0.5) ** 2 + ((y - down) / 300) ** 2

    point = (down + 600, along + 450) if pointy else (along + 450, down + 600)
    ((x, y),) = map_in(world(tiles(10, 10), pointy=pointy, features=[feature("Town", point, "A")])).labels
    found = (y - 3, x - 3) if pointy else (x - 3, y - 3)
    assert gap(found) == pytest.approx(min(gap((c, r)) for c in range(-1, 8) for r in range(-1, 8)), abs=1e-6)


def test_the_public_map_has_nothing_of_the_referees():
    hexmap = map_in(CAMPAIGN)
    assert hexmap.labels == {(2, 2): "Old Pellow"}
    assert [hexmap.hexes[n, n][1:] for n in (1, 2, 3, 4)] == [(), ("village",), (), ("castle",)]
    assert hexmap.lines == (("old-road", ((1, 1), (1, 2), (1, 3), (1, 4)), ""),)
    assert hexmap.secrets.places == (((3, 3), "cathedral", "Cult"), ((4, 4), "", "Traitor"))
    assert hexmap.secrets.lines == (("trail", ((3, 1), (3, 2), (3, 3)), ""),)
    assert hexmap.secrets.notes == (((2, 2), "Cellar", "Rats & bats\n<i>"),)
    assert [hexmap.labelled(name) for name in ("the vale", "Cult")] == [[(2, 2)], [(3, 3)]]
    assert "Coast Corner" in said(hexmap)


def test_secrets_survive_painting_and_reach_only_the_referee():
    def ask(**request):
        return json.loads(handle("map", json.dumps({"game": "bx", **request})))

    text = ask(map=CAMPAIGN, edit={"tool": "ground", "hexes": "0101", "words": "hill"})["text"]
    assert read_text(text).secrets == map_in(CAMPAIGN).secrets
    for secret in ("Cult", "Traitor", "Rats"):
        assert secret not in str(ask(map=text))
        assert secret in str(ask(map=text, referee=True))
        assert all(line.startswith("#") for line in text.splitlines() if secret in line)


def test_a_hidden_tile_is_the_referees():
    hexmap = map_in(world(tiles(1, 1, tile="0\t1\t0\t1\t0\tZ")))
    assert read_text(write_text(hexmap)).secrets.hexes == ((1, 1),)


@given(st.lists(st.tuples(st.integers(-900, 3000), st.integers(-900, 3000)), min_size=2, max_size=5))
def test_any_line_is_unbroken_and_on_the_map(points):
    hexmap = map_in(world(tiles(8, 8), shapes=[path("river", *points)]))
    for line in hexmap.lines:
        assert all(end in around(*start) and end in hexmap.hexes for start, end in pairwise(line.hexes))


def test_curves_grazes_and_moves():
    def lines(*points):
        return [line.hexes for line in map_in(world(tiles(6, 6), shapes=[path("road", *points)])).lines]

    # Halfway, this curve is at x = 150 + 3/4 × 600 and y = 750: the centre of 0303.
    bow = '<p type="c" x="150" y="1350" cx1="750" cy1="150" cx2="750" cy2="1350"/>'
    assert (3, 3) in lines((150, 150), bow)[0]
    # At x = 235, the line cuts the corner of 0201, which reaches to x = 225.
    assert lines((235, 150), (235, 450)) == [((1, 1), (1, 2))]
    jump = '<p type="m" x="600" y="150"/>'
    assert lines((150, 150), (150, 450), jump, (600, 450)) == [((1, 1), (1, 2)), ((3, 1), (3, 2))]


def test_a_view_level_is_chosen_and_named():
    towns = [feature("Town", (150, 150), "Big"), feature("Town", centre(2, 2), "Small", level="KINGDOM")]
    xml = world(tiles(1, 1), tiles(3, 3, "KINGDOM"), features=towns)
    assert map_in(xml).labels == {(1, 1): "Big"}
    assert "“world” is used" in said(map_in(xml))
    assert map_in(xml, {"level": "Kingdom"}).labels == {(3, 3): "Small"}
    with pytest.raises(InputError, match="world, kingdom"):
        map_in(xml, {"level": "province"})


@pytest.mark.parametrize(
    ("numbers", "ends"),
    [
        ('numberFirstCol="0" numberFirstRow="0" numberOrder="COL_ROW"', ["0001", "0100"]),
        ('numberFirstCol="11" numberFirstRow="4" numberOrder="COL_ROW"', ["1105", "1204"]),
        ('numberFirstCol="0" numberFirstRow="5" numberOrder="ROW_COL"', ["0600", "0501"]),
    ],
)
def test_worldographers_own_numbers_keep_neighbours_together(numbers, ends):
    towns = [feature("Town", centre(0, 1), "A"), feature("Town", centre(1, 0), "B")]
    xml = world(f"<gridandnumbering {numbers}/>", tiles(3, 3), features=towns)
    for source, names in (
        (xml, ["0102", "0201"]),
        ({"text": xml, "read_as": {"numbering": "worldographer"}}, ends),
    ):
        answer = calculate({"calculator": "bx.route", "inputs": {"map": source, "from": "A", "to": "B"}})
        assert answer["values"]["path"] == names
        assert calculate({"calculator": "bx.route", "inputs": answer["inputs"]})["values"]["path"] == names


def test_an_endless_line_is_refused():
    with pytest.raises(InputError, match="lines may run through"):
        map_in(
            world(tiles(1, 1), shapes=[path("road", *[(-9e6, -9e6), (9e6, 9e6)] * 3)]).replace(
                "9000000", "9999999"
            )
        )


def test_what_is_on_a_hidden_layer_is_the_referees():
    lair = feature("Military Castle", centre(1, 1), "Lair", more='mapLayer="Mine"')
    hexmap = map_in(world('<maplayer name="Mine" isVisible="false"/>', tiles(3, 3), features=[lair]))
    assert not hexmap.labels
    assert [place.name for place in hexmap.secrets.places] == ["Lair"]


def test_a_note_with_an_endless_character_number_opens():
    note = f'<note key="WORLD,150,150"><notetext>Rats&amp;#{"9" * 5000};</notetext></note>'
    assert map_in(world(tiles(2, 2), notes=[note])).secrets.notes[0].text == "Rats"
