"""Tasks off the road, and the skills that they call on."""

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import named, verdict
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.choices import choice
from farstride.engine.forms.conditions import given, where
from farstride.engine.forms.fields import Suggestion, flag, whole
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _
from farstride.games.hunters.book import HuntersBook

ACROBATICS = "acrobatics"
EVEN_CHANCE = 3
PRINTED_SIDES = 6
"""A request may give this many under a pack with a smaller die too."""


@record
class Attempt:
    task: str = choice(_("Task"), "task")
    trained: bool = flag(_("Has the skill"), icon="star")
    chance_in_6: int = whole(
        _("Chance in {dice.task.sides}"),
        EVEN_CHANCE,
        lambda book: max(book.dice.task.sides, PRINTED_SIDES),
        help=_("The referee's figure, with any training counted in."),
        suggested=Suggestion(
            lambda book: book.chance.acrobat,
            where("task", lambda task: task.skill == ACROBATICS) & given("trained", True),
        ),
    )


@record
class Task:
    success: bool = verdict(_("The attempt"), _("Succeeds"), _("Fails"), good=True)
    skill: str = named(_("Skill"), "skill")
    possible: bool = verdict(_("Can be tried"), good=True)


def task(attempt: Attempt, book: HuntersBook, dice: Dice, trace: Trace) -> Task:
    skill = book.skill[book.task[attempt.task].skill]
    if skill.required and not attempt.trained:
        trace.warn(skill.rule, _("This can't be done without the {skill} skill.", skill=skill.label))
        return Task(success=False, skill=skill.key, possible=False)
    trace.ruling("chance_in_six")
    die = book.dice.task
    text = _(
        "The referee's chance: {n} or less on a {die} succeeds.", n=attempt.chance_in_6, die=die.notation
    )
    trace.step("skill.chance", text)
    trace.remind(skill.rule)
    if not attempt.trained:
        trace.warn("skill.chance", _("The referee decides whether this can be tried untrained."))
    elif skill.key == ACROBATICS and attempt.chance_in_6 in (EVEN_CHANCE, book.chance.acrobat):
        trace.ruling("acrobat_chance")
        if attempt.chance_in_6 < book.chance.acrobat:
            text = _(
                "An acrobat hardly ever fails where a novice has a chance. Ask the referee about {n} in {sides}.",
                n=book.chance.acrobat,
                sides=die.sides,
            )
            trace.warn(skill.rule, text)
    return Task(success=dice.passes(die, attempt.chance_in_6), skill=skill.key, possible=True)


TASK = Calculator(
    name="task",
    title=_("Skill task"),
    question=_("Can I sneak, track, swim or climb?"),
    icon="eye",
    inputs=Attempt,
    result=Task,
    rule=task,
    dice=("task",),
)
