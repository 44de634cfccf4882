"""An answer's values as people read them: words, percentages and bars."""

from collections.abc import Mapping
from math import ceil
from typing import Any

from farstride.engine.answers.outputs import Named, Output, Quantity, Verdict
from farstride.engine.dice.odds import Odds
from farstride.engine.forms.fields import Scope
from farstride.engine.records import Json
from farstride.engine.rulebook.book import Book
from farstride.engine.text.messages import Language, _, either
from farstride.engine.text.numerals import as_key

MOST_ROWS = 6
"""Numbers with more outcomes than this are drawn as columns."""
MOST_COLUMNS = 48
FAINT = 0.001
"""A long chart gathers this much of each tail into its end columns."""


def display(
    outputs: Mapping[str, Output],
    odds: Mapping[str, Odds[Any]],
    scope: Scope,
    say: Language,
    headline: str = "",
) -> list[Json]:
    """The value named as the `headline` comes first, even if it would be left out as not worth showing."""
    shown = []
    for name in sorted(outputs, key=lambda name: name != headline):
        output = outputs[name].given(scope.values, scope.book)
        when, unless = output.common.get("when"), output.common.get("unless")
        if (when and not when.holds(scope.rows, scope.values)) or (
            unless and unless.holds(scope.rows, scope.values)
        ):
            continue
        entry: Json = {"name": name, "label": say(output.label)}
        if not odds[name].certain:
            shown.append(entry | _uncertain(output, odds[name], scope.book, say))
        elif name == headline or not (
            output.common.get("odds_only") or odds[name].value in output.common.get("quiet", ())
        ):
            shown.append(entry | _certain(output, odds[name].value, scope.book, say))
    return shown


def _worded(output: Output, value: object, book: Book, say: Language) -> Json:
    worded = output.word(value, book)
    return {name: say(part) for name, part in zip(worded._fields, worded, strict=True) if part is not None}


def _certain(output: Output, value: object, book: Book, say: Language) -> Json:
    entry = {"exact": as_key(value), **_worded(output, value, book, say)}
    if value is not None and (aside := output.common.get("aside")):
        entry["aside"] = say(aside(value, book))
    if output.common.get("shared"):
        entry["shared"] = True
    return entry


def _uncertain(output: Output, odds: Odds[Any], book: Book, say: Language) -> Json:
    order: list[Any] = list(odds.weights)
    if isinstance(output, Named):
        order = [key for key in (*book.at(output.table), None) if key in odds.weights]
    all_or_nothing = isinstance(output, Quantity) and len(order) == 2 and order[0] == 0 and odds.more is None
    if meter := isinstance(output, Verdict) or all_or_nothing:
        order = sorted(order, reverse=True)
    numbers = isinstance(output, Quantity) and None not in odds.weights and not meter
    chart = "columns" if numbers and len(order) > MOST_ROWS else "meter" if meter else "rows"
    if chart == "columns" and (len(order) > MOST_COLUMNS or odds.more is not None):
        bars = _gathered(odds, say)
    elif chart == "columns":  # they are many, so each has the least that draws it; the summary has the unit
        bars = [
            {"key": str(n), "text": say(n), **_share(w / odds.total, say)} for n, w in odds.weights.items()
        ]
    else:
        bars = [_bar(output, value, odds, book, say) for value in order]
    summary = _range(output, odds, book, say) if numbers else _likeliest(bars[:1] if meter else bars, say)
    return {"chart": chart, "bars": bars, **summary}


def _bar(output: Output, value: object, odds: Odds[Any], book: Book, say: Language) -> Json:
    weight = odds.weights[value]
    bar = {"key": as_key(value), **_worded(output, value, book, say), **_share(weight / odds.total, say)}
    if odds.more is None:
        bar["chance"] = odds.written(weight)
    return bar


def _share(chance: float, say: Language) -> Json:
    """A bar is never certain, however close to 1 its float comes."""
    return {"share": round(chance, 6), "percent": say.percent(min(chance, 1 - 1e-9))}


def _likeliest(bars: list[Json], say: Language) -> Json:
    best = max(bar["share"] for bar in bars)
    tied = [bar for bar in bars if bar["share"] == best]
    names = [f"{bar['text']} {bar.get('unit', '')}".strip() for bar in tied]
    unit = names[0] if len(names) == 1 else say(_("each: {outcomes}", outcomes=either(names)))
    return {"text": tied[0]["percent"], "unit": unit}


def _range(output: Output, odds: Odds[Any], book: Book, say: Language) -> Json:
    low, high = min(odds.weights), max(odds.weights)
    mean = float(sum(value * weight for value, weight in odds.weights.items()) / odds.total)
    text = _("{low} or more", low=low) if odds.more is not None else _("{low} to {high}", low=low, high=high)
    summary = {"text": say(text), "aside": say(_("{mean} on average", mean=say.number(round(mean, 6), 1)))}
    unit = output.word(high, book).unit
    return summary | {"unit": say(unit)} if unit else summary


def _gathered(odds: Odds[int], say: Language) -> list[Json]:
    """A long run of whole numbers in columns of equal width, with the faint tails in the end ones."""
    chances = {value: weight / odds.total for value, weight in odds.weights.items()}
    below, inner = 0.0, []
    for value, chance in chances.items():
        if below + chance > FAINT and below < 1 - FAINT:
            inner.append(value)
        below += chance
    low, width = inner[0], ceil((inner[-1] - inner[0] + 1) / MOST_COLUMNS)
    shares = [0.0] * ((inner[-1] - low) // width + 1)
    for value, chance in chances.items():
        shares[min(max((value - low) // width, 0), len(shares) - 1)] += chance
    shares[-1] += odds.more or 0.0
    bars = []
    for index, share in enumerate(shares):
        first, last = low + index * width, low + (index + 1) * width - 1
        text: object = first if width == 1 else _("{low} to {high}", low=first, high=last)
        if index == len(shares) - 1 and (odds.more or max(chances) > last):
            text = _("{low} or more", low=first)
        elif index == 0 and min(chances) < first:
            text = _("up to {high}", high=last)
        bars.append({"key": as_key(first), "text": say(text), **_share(share, say)})
    return bars
