"""What a campaign adds to an expedition's view: the fog, the party's own hex, and the other parties."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from farstride.campaign.cards import players_card, referee_card
from farstride.campaign.parties import all_parties, name_of
from farstride.engine.text.texts import Commas, Text, _
from farstride.expedition.journal import find_text, sky_of
from farstride.expedition.on_hexes import OnHexes
from farstride.expedition.play import Running
from farstride.expedition.procedure import Procedure
from farstride.expedition.state import State
from farstride.exploring.knowledge import Known
from farstride.exploring.world import World
from farstride.maps.grid import Hex
from farstride.maps.picture import picture

if TYPE_CHECKING:
    from farstride.messages.campaign import CampaignView, PartyListing
    from farstride.messages.maps import Picture


def fog_of(hexes: Mapping[Hex, Known], world: World) -> str:
    """A digit for each cell of the map's picture: how well the party knows that hex."""
    if not world.fog:
        return ""
    left, top, width, height = world.map.box
    cells, corner = bytearray(b"0" * (width * height)), left * height + top
    for (x, y), known in hexes.items():
        cells[x * height + y - corner] += known.level
    return cells.decode()


def referee_picture(running: Running, world: World) -> "Picture":
    drawn = picture(running.procedure.paces(running.state).party_map.chart)
    return {
        **drawn,
        "labels": [(*at, name) for at, name in world.named.labels.items()],
        "keyed": list(world.key.entries),
    }


def referee_view(running: Running, world: World) -> "CampaignView":
    state = running.state
    assert isinstance(state.actual, OnHexes)
    return {
        "number": state.number,
        "party": name_of(state) if running.parties else None,
        "fog": fog_of(state.knowledge.truths, world),
        "here": referee_card(state.actual.at, state, world),
        "finds": _finds(state, state.actual.at),
        "referee": {
            "edition": world.edition,
            "shared": world.shared,
            "parties": [_listing(one, state) for one in all_parties(running)],
        },
    }


def _finds(state: State, here: Hex) -> list[Text]:
    finds = state.today.finds if state.today else ()
    texts = (find_text(one) for one in finds if (one.how, one.at) != ("entered", here))
    return [text for text in texts if text]


def _listing(party: Running, played: State) -> "PartyListing":
    state = party.state
    assert isinstance(state.actual, OnHexes)
    assert played.world
    date = sky_of(state.today.date if state.today else state.date, "", party.procedure)
    day = _("Day {n}", n=state.day) if state.today else _("Sets out on day {n}", n=state.day + 1)
    return {
        "number": state.number,
        "name": name_of(state),
        "where": Commas([day, *date, played.world.named.named(state.actual.at)]),
        "at": state.actual.at,
        "played": state.number == played.number,
    }


def players_view(procedure: Procedure, known: State, several: bool) -> "CampaignView":
    """`known` is the players' own state."""
    here = known.believed
    assert isinstance(here, OnHexes)
    assert known.own_map
    knowledge, world = known.own_map
    sure = (at for at, one in knowledge.hexes.items() if one.level and not knowledge.is_misplaced(at))
    return {
        "number": known.number,
        "party": name_of(known) if several else None,
        "fog": fog_of(knowledge.hexes, world),
        "here": players_card(here.at, known),
        "finds": _finds(known, here.at),
        "picture": players_picture(procedure, known),
        "pictured": list(sure) if world.pictured else [],
    }


def players_picture(procedure: Procedure, known: State) -> "Picture":
    assert known.own_map
    assert isinstance(known.believed, OnHexes)
    return {
        **picture(procedure.paces(known).party_map.chart),
        "labels": [(*at, name) for at, name in known.believed.map.labels.items()],
        "keyed": [at for at, one in known.own_map[0].hexes.items() if any(one.entry[1:])],
    }
