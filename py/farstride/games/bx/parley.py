"""Talking to what has been met, and running from it: the calculators' rules, written into an expedition's journal."""

from collections.abc import Callable
from typing import Any

from farstride.engine.log.phrases import phrase
from farstride.engine.log.roller import Roller
from farstride.engine.log.tools import Form
from farstride.engine.records import Json
from farstride.engine.text.numerals import exact
from farstride.engine.text.texts import Text, _, aside
from farstride.expedition.state import Line, State
from farstride.games.bx.book import BxBook
from farstride.games.bx.evade import EVADE, Flight, evade
from farstride.games.bx.reaction import REACTION, Approach, reaction

SURPRISED = {
    (False, False): "nobody",
    (True, False): "fleeing",
    (False, True): "pursuers",
    (True, True): "both",
}


def responses(state: State, book: BxBook) -> dict[str, tuple[Form, Callable[[Any, Any], Json]]]:
    """For a day that has had an encounter. The party flees as it is, from the last thing that it has met."""
    assert state.today
    met, party = state.today.outcome.encounters[-1], state.party

    def talk(approach: Approach, roller: Roller) -> Json:
        mood = book.reaction[roller.run(reaction, approach, book).reaction].label
        return _said(REACTION.icon, _("After talking: {mood}", mood=mood), roller)

    def flee(flight: Flight, roller: Roller) -> Json:
        escape = roller.run(evade, flight, book)
        failure = (
            _("Those fleeing are caught.")
            if escape.caught
            else _("Those fleeing don't get away, and the chase goes on.")
        )
        return _said(EVADE.icon, _("Those fleeing get away.") if escape.escapes else failure, roller)

    fleeing: Json = {"surprised": SURPRISED[met.party_surprised, met.monsters_surprised]}
    if party:
        fleeing |= {"fleeing": len(party.members), "fleeing_rate": exact(party.rate)}
    return {
        "reaction": (Form(_("Talk"), REACTION.icon, Approach, {}, rolls=True), talk),
        "evade": (Form(_("Flee"), EVADE.icon, Flight, fleeing, rolls=True), flee),
    }


def _said(icon: str, text: Text, roller: Roller) -> Json:
    faces = "; ".join(roll.faces for roll in roller.rolls)
    return {"type": "said", "icon": icon, "line": Line(phrase(aside(text, faces) if faces else text))}
