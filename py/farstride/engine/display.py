"""An answer's values as people read them: words, percentages and bars."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil
from typing import Any

from farstride.engine.fields import Scope
from farstride.engine.messages import Language, Percent, _, either
from farstride.engine.numerals import as_key
from farstride.engine.odds import Odds
from farstride.engine.outputs import Named, Output, Quantity, Verdict
from farstride.engine.records import Json

MOST_ROWS = 6
"""Numbers with more outcomes than this are drawn as columns."""
MOST_COLUMNS = 48
FAINT = 0.001
"""A long chart gathers this much of each tail into its end columns."""

Chances = Mapping[Any, Fraction | float]


def display(
    outputs: Mapping[str, Output], odds: Mapping[str, Odds[Any]], scope: Scope, say: Language
) -> list[Json]:
    shown = []
    for name, output in outputs.items():
        when = output.common.get("when")
        if when and not when.holds(scope.rows, scope.values):
            continue
        entry: Json = {"name": name, "label": say(output.label)}
        if not odds[name].certain:
            shown.append(entry | _uncertain(output, odds[name], scope, say))
        elif not _is_quiet(output, value := next(iter(odds[name].weights))):
            shown.append(entry | _certain(output, value, scope, say))
    return shown


def _is_quiet(output: Output, value: object) -> bool:
    return value in output.common.get("quiet", ())


def _worded(output: Output, value: object, scope: Scope, say: Language) -> Json:
    worded = output.word(value, scope.book)
    return {name: say(part) for name, part in worded._asdict().items() if part is not None}


def _certain(output: Output, value: object, scope: Scope, say: Language) -> Json:
    entry = {"exact": as_key(value), **_worded(output, value, scope, say)}
    if value is not None and (aside := output.common.get("aside")):
        entry["aside"] = say(aside(value, scope.book))
    if output.common.get("shared"):
        entry["shared"] = True
    return entry


def _uncertain(output: Output, odds: Odds[Any], scope: Scope, say: Language) -> Json:
    chances: Chances = odds.chances()
    if isinstance(output, Named):
        chances = {key: chances[key] for key in (*scope.book.at(output.table), None) if key in chances}
    elif isinstance(output, Verdict):
        chances = {value: chances[value] for value in (True, False)}
    numbers = isinstance(output, Quantity) and None not in chances
    columns = numbers and len(chances) > MOST_ROWS
    if columns and (len(chances) > MOST_COLUMNS or odds.more is not None):
        bars = _gathered(chances, odds.more or 0.0, say)
    else:
        bars = [
            {"key": as_key(value), **_worded(output, value, scope, say), **_share(chance, say)}
            for value, chance in chances.items()
        ]
    summary = _range if numbers else _likeliest
    return {
        "chart": "columns" if columns else "meter" if isinstance(output, Verdict) else "rows",
        "bars": bars,
        **summary(output, odds, chances, scope, say),
    }


def _share(chance: Fraction | float, say: Language) -> Json:
    share: Json = {"share": round(float(chance), 6), "percent": say(Percent(chance))}
    return share | {"chance": str(chance)} if isinstance(chance, Fraction) else share


def _likeliest(output: Output, odds: Odds[Any], chances: Chances, scope: Scope, say: Language) -> Json:
    """The chance of yes, or of the likeliest outcome."""
    best = chances[True] if isinstance(output, Verdict) else max(chances.values())
    tied = [True] if isinstance(output, Verdict) else [v for v, chance in chances.items() if chance == best]
    names = [output.word(value, scope.book).text for value in tied]
    unit = names[0] if len(names) == 1 else _("each: {outcomes}", outcomes=either(names))
    return {"text": say(Percent(best)), "unit": say(unit)}


def _range(output: Output, odds: Odds[Any], chances: Chances, scope: Scope, say: Language) -> Json:
    low, high = min(chances), max(chances)
    mean = float(sum(value * weight for value, weight in odds.weights.items()) / odds.total)
    text = _("{low} or more", low=low) if odds.more is not None else _("{low} to {high}", low=low, high=high)
    summary = {"text": say(text), "aside": say(_("{mean} on average", mean=say.number(mean, 1)))}
    unit = output.word(high, scope.book).unit
    return summary | {"unit": say(unit)} if unit else summary


def _gathered(chances: Chances, more: float, say: Language) -> list[Json]:
    """A long run of whole numbers in columns of equal width, with the faint tails in the end ones."""
    below, inner = 0.0, []
    for value, chance in chances.items():
        if below + chance > FAINT and below < 1 - FAINT:
            inner.append(value)
        below += chance
    low, width = inner[0], ceil((inner[-1] - inner[0] + 1) / MOST_COLUMNS)
    shares = [0.0] * ((inner[-1] - low) // width + 1)
    for value, chance in chances.items():
        shares[min(max((value - low) // width, 0), len(shares) - 1)] += chance
    shares[-1] += more
    bars = []
    for index, share in enumerate(shares):
        first, last = low + index * width, low + (index + 1) * width - 1
        text: object = first if width == 1 else _("{low} to {high}", low=first, high=last)
        if index == len(shares) - 1 and (more or max(chances) > last):
            text = _("{low} or more", low=first)
        elif index == 0 and min(chances) < first:
            text = _("up to {high}", high=last)
        bars.append({"key": as_key(first), "text": say(text), **_share(share, say)})
    return bars
