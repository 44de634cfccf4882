"""A campaign's several parties. One is played at a time, and each has its own days."""

from typing import TYPE_CHECKING

from farstride.campaign.work import Work
from farstride.engine.forms.fields import name, whole
from farstride.engine.forms.inputs import as_json, fields_of, inputs_record
from farstride.engine.log.tools import Form
from farstride.engine.records import Json, record
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import _
from farstride.expedition.learning import in_world
from farstride.expedition.on_hexes import OnHexes
from farstride.expedition.play import Running
from farstride.expedition.state import State
from farstride.maps.grid import hex_name
from farstride.maps.hexmap import hex_on
from farstride.travel.route_inputs import HexField

if TYPE_CHECKING:
    from farstride.messages.play import CommandResult

MOST_PARTIES = 12
LAST_FIRST_DAY = 100_000
OF_THE_CAMPAIGN = ("map", "terrain_words", "hex_size", "unit", "month", "day_of_month", "year")
"""The inputs of a route that all the parties have alike."""
OF_THE_WAY = ("from", "to", "via", "reach_days", "deadline_day")


@record
class PartyName:
    name: str = name(_("Name"))


def name_of(state: State) -> object:
    return state.name or _("Party {n}", n=state.number + 1)


def all_parties(running: Running) -> tuple[Running, ...]:
    """Each as it is now."""
    own = Running(running.procedure, running.state)
    return tuple(own if one.state.number == own.state.number else one for one in running.parties) or (own,)


def pooled(parties: tuple[Running, ...]) -> tuple[Running, ...]:
    """The parties, once each has heard all that the others have discovered."""
    last = [one.state.discovered for one in parties]
    heard = [tuple(other for at, other in enumerate(last) if other and at != own) for own in range(len(last))]
    return tuple(one._replace(state=one.state._replace(heard=heard[at])) for at, one in enumerate(parties))


def playing(parties: tuple[Running, ...], number: int, running: Running) -> Running:
    """The campaign that is `running`, with these parties and one of them to be played."""
    chosen = parties[number]
    return Running(chosen.procedure, in_world(chosen.state, running.state.world), parties)


def new_party(work: Work) -> "CommandResult":
    """Its form has the inputs of the game's route that are a party's own."""
    procedure, state = work.running.procedure, work.running.state
    if len(all_parties(work.running)) >= MOST_PARTIES:
        raise InputError("name", _("A campaign may have {most} parties.", most=MOST_PARTIES))
    assert isinstance(state.actual, OnHexes)
    own = {
        key: field
        for key, field in fields_of(type(procedure.inputs)).items()
        if key not in OF_THE_CAMPAIGN + OF_THE_WAY
    }
    fields = {
        "name": name(_("Name")),
        "hex": HexField(_("Starts in"), required=True),
        "first_day": whole(_("Starts on day"), 1, LAST_FIRST_DAY, low=1),
    }
    usual = {key: value for key, value in as_json(procedure.inputs).items() if key in own}
    values = usual | {"name": "", "hex": hex_name(state.actual.at), "first_day": state.day + 1}

    def use(given: object) -> None:
        chosen: Json = as_json(given)
        start = hex_name(hex_on(work.world.named, chosen["hex"], "hex"))
        route = {key: chosen[key] for key in own} | {"from": start}
        work.add(
            {
                "type": "new_party",
                "name": chosen["name"],
                "days_before": chosen["first_day"] - 1,
                "route": route,
            }
        )

    return work.with_form(Form(_("A new party"), "people", inputs_record(fields | own), values), use)


def choose_party(work: Work) -> "CommandResult":
    number = work.command.whole("number", high=len(all_parties(work.running)) - 1)
    if number != work.running.state.number:
        work.add({"type": "party_chosen", "number": number})
        work.take_stock()
    return work.result()


def rename_party(work: Work) -> "CommandResult":
    def use(given: PartyName) -> None:
        if given.name != work.running.state.name:
            work.add({"type": "party_named", "name": given.name})

    return work.with_form(
        Form(_("Rename the party"), "pen", PartyName, {"name": work.running.state.name}), use
    )


def share(work: Work) -> "CommandResult":
    if work.command.flag("on") != work.world.shared:
        work.add({"type": "sharing", "on": work.command.flag("on")})
        work.take_stock()
    return work.result()
