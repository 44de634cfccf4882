"""What circumstances do to a day's pace, and the days that a distance then takes."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from farstride.engine.forms.choices import ticked
from farstride.engine.forms.units import Unit
from farstride.engine.rulebook.book import HOUSE
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import Ratio, Signed, _, ngettext
from farstride.travel.book import WATER, Condition, Mode, TravelBook
from farstride.travel.distances import own_unit
from farstride.travel.going import Going, InForce, turns_a_day
from farstride.travel.way import ZERO


def days_for(distance: Fraction, pace: Fraction, unit: Unit, rule: str, trace: Trace) -> Fraction | None:
    """The days that a distance takes at a pace, told to the working. None if the party doesn't move."""
    if not pace:
        return None
    text = ngettext(
        "{distance} {unit} at {pace} a day is {n} day.",
        "{distance} {unit} at {pace} a day is {n} days.",
        distance / pace,
        distance=distance,
        unit=unit.name.counted(distance),
        pace=pace,
    )
    trace.step(rule, text)
    return distance / pace


def warn_of_rest(days: Fraction | None, rest_after: int | None, rule: str, trace: Trace) -> None:
    """Says that the days on the move leave out rest, if any falls due."""
    if days and rest_after and days > rest_after:
        trace.warn(rule, _("Rest is not counted here. Days of travel between rests: {n}.", n=rest_after))


def day_distance(
    going: Going, force: InForce, own_pace: Callable[[], Fraction], book: TravelBook, trace: Trace
) -> Fraction:
    """A day's distance in a game that has a book: its `own_pace` or the mode's, under the circumstances."""

    def multiplied(pace: Fraction) -> Fraction:
        for row in force.rows:
            if row.speed != 1 or row.key in ticked(going.conditions):
                pace *= row.speed
                text = _("{cause}: × {factor} makes {n}.", cause=row.label, factor=Ratio(row.speed), n=pace)
                (trace.step if row.speed else trace.warn)(row.rule or HOUSE, text)
            if row.note:
                trace.remind(row.rule or HOUSE, row.note)
        return pace

    pace = own_pace() if force.mode.distance is None else mode_distance(force.mode, HOUSE, book, trace)
    pace = in_order(pace, multiplied, force.rows, HOUSE, book, trace)
    turns = turns_a_day(going, book)
    return for_turns(pace, turns, Fraction(turns, book.day.ordinary), HOUSE, book, trace)


def mode_distance(mode: Mode, rule: str, book: TravelBook, trace: Trace) -> Fraction:
    """The day's distance of a mode that has one."""
    distance = mode.distance or ZERO
    unit = own_unit(book).name.counted(distance)
    trace.step(mode.rule or rule, _("{pace}: {n} {unit} a day.", pace=mode.label, n=distance, unit=unit))
    if mode.element == WATER:
        trace.remind(
            mode.rule or rule, _("A vessel keeps to the water, so the land's terrain doesn't count.")
        )
    if book.day.kind != "days":
        trace.remind(mode.rule or rule, _("That is its whole day, whatever time the party would walk for."))
    if not distance:
        trace.warn(mode.rule or rule, _("{cause} stops the party.", cause=mode.label))
    return distance


def in_order(
    pace: Fraction,
    multiplied: Callable[[Fraction], Fraction],
    rows: Sequence[Condition],
    rule: str,
    book: TravelBook,
    trace: Trace,
) -> Fraction:
    """A pace with the factors, the flat amounts and the upper limits of these rows, in the book's order."""
    for stage in book.order:
        pace = multiplied(pace) if stage == "factors" else pace
        for row in rows if pace else ():  # nothing gets a party moving that has been stopped
            if stage == "flat" and row.plus and pace:
                pace = max(pace + row.plus, ZERO)
                text = _("{cause}: {plus} makes {n}.", cause=row.label, plus=Signed(row.plus), n=pace)
            elif stage == "limits" and row.at_most is not None and pace > row.at_most:
                pace = row.at_most
                text = _("{cause}: at most {n}.", cause=row.label, n=pace)
            else:
                continue
            (trace.step if pace else trace.warn)(row.rule or rule, text)
    return pace


def for_turns(
    pace: Fraction, turns: int, share: Fraction, rule: str, book: TravelBook, trace: Trace
) -> Fraction:
    """The distance in so many turns, which is this `share` of an ordinary day's."""
    if turns != book.day.ordinary and pace:
        text = _(
            "Travel for {time}, in place of {usual}, makes {n}.",
            time=_("{number} {unit}", number=turns, unit=book.day.unit.counted(turns)),
            usual=_(
                "{number} {unit}", number=book.day.ordinary, unit=book.day.unit.counted(book.day.ordinary)
            ),
            n=pace * share,
        )
        trace.step(rule, text)
    return pace * share
