"""How monsters take to the party."""

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import named, verdict
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.conditions import given
from farstride.engine.forms.fields import flag, whole
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import Signed, _
from farstride.games.bx.book import BxBook


@record
class Approach:
    talking: bool = flag(_("Someone talks to them"), True, icon="people")
    charisma: int = whole(_("The speaker's Charisma"), 10, 18, low=3, when=given("talking", True))


@record
class Reaction:
    reaction: str = named(_("The monsters are"), "reaction")
    chases: bool = verdict(_("If the party flees"), _("They give chase"), _("They let it go"), good=False)


def reaction(approach: Approach, book: BxBook, dice: Dice, trace: Trace) -> Reaction:
    die = book.dice.reaction
    if approach.talking:
        modifier = book.charisma.find(approach.charisma).modifier
        text = _(
            "The roll is {die}, with a modifier of {modifier} for Charisma {score}.",
            die=die.notation,
            modifier=Signed(modifier),
            score=approach.charisma,
        )
    else:
        modifier = 0
        text = _("Nobody talks to them, so the roll is a plain {die}.", die=die.notation)
    trace.step("reaction.roll", text)
    total = dice.roll(die) + modifier
    band = book.reaction.find(total)
    trace.step("reaction.roll", _("The total is {total}: {outcome}.", total=total, outcome=band.label))
    trace.ruling("monsters_chase")
    return Reaction(reaction=band.key, chases=total <= book.pursuit.chase_up_to)


REACTION = Calculator(
    name="reaction",
    title=_("Reaction"),
    question=_("Are they friend or foe?"),
    icon="people",
    inputs=Approach,
    result=Reaction,
    rule=reaction,
    dice=("reaction",),
)
