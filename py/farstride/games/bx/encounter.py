"""How an encounter begins: surprise and distance."""

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import quantity, verdict
from farstride.engine.dice.odds import Odds
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.fields import flag, whole
from farstride.engine.forms.units import YARDS
from farstride.engine.records import record
from farstride.engine.rulebook.die import Die
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _
from farstride.games.bx.book import BxBook


@record
class Meeting:
    monsters: int = whole(_("Number of monsters"), 1, 100_000, low=1)
    party_aware: bool = flag(_("The party expects them"), icon="eye")
    monsters_aware: bool = flag(_("They expect the party"), icon="claw")


@record
class Encounter:
    yards: Odds[int] = quantity(_("Distance"), YARDS)
    party_surprised: bool = verdict(_("The party"), _("Surprised"), _("Ready"), good=False)
    monsters_surprised: bool = verdict(_("The monsters"), _("Surprised"), _("Ready"), good=True)
    may_surround: bool = verdict(_("May be surrounded"), good=False, quiet=(False,))


def encounter(meeting: Meeting, book: BxBook, dice: Dice, trace: Trace) -> Encounter:
    party = _surprised(book.dice.party_surprise, meeting.party_aware, book, dice, trace)
    monsters = _surprised(book.dice.monster_surprise, meeting.monsters_aware, book, dice, trace)
    yards = distance(party or monsters, book, dice, trace)
    enough = meeting.monsters >= book.encounter.surround
    if enough and party and monsters:
        trace.ruling("both_surprised")
    if enough and not meeting.party_aware:
        trace.remind("encounter.surround")
    trace.remind("encounter.distance")
    trace.remind("scale.yards")
    return Encounter(
        yards=yards,
        party_surprised=party,
        monsters_surprised=monsters,
        may_surround=enough and outflanked(party, monsters),
    )


def outflanked(party_surprised: bool, monsters_surprised: bool) -> bool:
    """Whether enough monsters could surround the party."""
    return party_surprised and not monsters_surprised


def distance(surprise: bool, book: BxBook, dice: Dice, trace: Trace) -> Odds[int]:
    die, scale = book.dice.close_distance if surprise else book.dice.distance, book.encounter.yards
    if surprise:
        text = _("Someone is surprised, so they meet at {die} × {n} yards.", die=die.notation, n=scale)
    else:
        text = _("Nobody is surprised, so they meet at {die} × {n} yards.", die=die.notation, n=scale)
    trace.step("encounter.distance", text)
    return dice.spread(die).map(lambda rolled: rolled * scale)


def _surprised(die: Die, aware: bool, book: BxBook, dice: Dice, trace: Trace) -> bool:
    if aware:
        trace.step("encounter.surprise", _("{roll}: none, as that side is aware.", roll=die.label))
        return False
    text = _("{roll}: on {n} in {sides}.", roll=die.label, n=book.encounter.surprise, sides=die.sides)
    trace.step("encounter.surprise", text)
    return dice.passes(die, book.encounter.surprise)


ENCOUNTER = Calculator(
    name="encounter",
    title=_("Encounter"),
    question=_("How close, and who is surprised?"),
    icon="claw",
    inputs=Meeting,
    result=Encounter,
    rule=encounter,
    dice=("party_surprise", "monster_surprise", "distance", "close_distance"),
)
