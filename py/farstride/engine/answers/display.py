"""An answer's values as people read them: words, percentages and bars."""

from collections.abc import Mapping
from math import ceil
from typing import TYPE_CHECKING, Any

from farstride.engine.answers.outputs import Named, Output, Quantity, Verdict
from farstride.engine.dice.odds import Odds
from farstride.engine.forms.fields import Scope
from farstride.engine.rulebook.book import Book
from farstride.engine.text.numerals import as_key
from farstride.engine.text.texts import Language, _, either

if TYPE_CHECKING:
    from farstride.messages.answers import Bar, Shown, Worded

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
) -> "list[Shown]":
    """The values that are worth showing, in words. The `headline` comes first, and is shown whatever its value."""
    shown = []
    for name in sorted(outputs, key=lambda name: name != headline):
        output = outputs[name].given(scope.values, scope.book)
        when, unless = output.common.get("when"), output.common.get("unless")
        if (when and not when.holds(scope.rows, scope.values)) or (
            unless and unless.holds(scope.rows, scope.values)
        ):
            continue
        if "needs" in output.common and not output.common["needs"](scope.book):
            continue
        if not odds[name].certain:
            shown.append(_uncertain(name, output, odds[name], scope.book, say))
        elif name == headline or not (
            output.common.get("odds_only") or odds[name].value in output.common.get("quiet", ())
        ):
            shown += [
                _certain(*part, scope.book, say) for part in output.parts(name, odds[name].value, scope.book)
            ]
    return shown


def _in_words(output: Output, value: object, book: Book, say: Language) -> "Worded":
    text, unit, tone, icon = output.word(value, book)
    words: Worded = {"text": say(text)}
    if unit is not None:
        words["unit"] = say(unit)
    if tone is not None:
        words["tone"] = tone
    if icon is not None:
        words["icon"] = icon
    return words


def _certain(name: str, output: Output, value: object, book: Book, say: Language) -> "Shown":
    words = _in_words(output, value, book, say)
    shown: Shown = {"name": name, "label": say(output.label), "exact": as_key(value), **words}
    if value is not None and (aside := output.common.get("aside")):
        shown["aside"] = say(aside(value, book))
    if output.common.get("shared"):
        shown["shared"] = True
    return shown


def _uncertain(name: str, output: Output, odds: Odds[Any], book: Book, say: Language) -> "Shown":
    """A chart of a value's odds, summed up by its range if it is a number, and else by what is likeliest."""
    order: list[Any] = list(odds.weights)
    if isinstance(output, Named):
        order = [key for key in (*book.at(output.table), None) if key in odds.weights]
    all_or_nothing = isinstance(output, Quantity) and len(order) == 2 and order[0] == 0 and odds.more is None
    if meter := isinstance(output, Verdict) or all_or_nothing:
        order = sorted(order, reverse=True)
    numbers = isinstance(output, Quantity) and None not in odds.weights and not meter
    columns = numbers and len(order) > MOST_ROWS
    if columns and (len(order) > MOST_COLUMNS or odds.more is not None):
        bars = _gathered(odds, say)
    elif columns:  # they are many, so each has the least that draws it; the summary has the unit
        bars = [
            _bar(str(n), {"text": say(n)}, weight / odds.total, say) for n, weight in odds.weights.items()
        ]
    else:
        bars = [_row(output, value, odds, book, say) for value in order]
    text, remark = _range_and_mean(odds, say) if numbers else _likeliest(bars[:1] if meter else bars, say)
    shown: Shown = {
        "name": name,
        "label": say(output.label),
        "chart": "columns" if columns else "meter" if meter else "rows",
        "bars": bars,
        "text": text,
    }
    if "unsettled" in output.common:
        return {**shown, "text": say(output.common["unsettled"])}
    shown["aside" if numbers else "unit"] = remark
    if numbers and (unit := output.word(max(odds.weights), book).unit):
        shown["unit"] = say(unit)
    return shown


def _row(output: Output, value: object, odds: Odds[Any], book: Book, say: Language) -> "Bar":
    """The bar of one outcome, in full words and with its exact chance."""
    weight = odds.weights[value]
    bar = _bar(as_key(value), _in_words(output, value, book, say), weight / odds.total, say)
    if odds.more is None:
        bar["chance"] = odds.written(weight)
    return bar


def _bar(key: str, words: "Worded", chance: float, say: Language) -> "Bar":
    """One bar of a chart. It never reads 100%, however close to 1 its float comes."""
    return {
        "key": key,
        **words,
        "share": round(chance, 6),
        "percent": say.percent(min(chance, 1 - 1e-9)),
    }


def _likeliest(bars: "list[Bar]", say: Language) -> tuple[str, str]:
    """The percentage of the longest bar, and the outcome or outcomes that have it."""
    best = max(bar["share"] for bar in bars)
    tied = [bar for bar in bars if bar["share"] == best]
    names = [f"{bar['text']} {bar.get('unit', '')}".strip() for bar in tied]
    outcomes = names[0] if len(names) == 1 else say(_("each: {outcomes}", outcomes=either(names)))
    return tied[0]["percent"], outcomes


def _range_and_mean(odds: Odds[Any], say: Language) -> tuple[str, str]:
    low, high = min(odds.weights), max(odds.weights)
    mean = float(sum(value * weight for value, weight in odds.weights.items()) / odds.total)
    text = _("{low} or more", low=low) if odds.more is not None else _("{low} to {high}", low=low, high=high)
    return say(text), say(_("{mean} on average", mean=say.number(round(mean, 6), 1)))


def _gathered(odds: Odds[int], say: Language) -> "list[Bar]":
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
        bars.append(_bar(as_key(first), {"text": say(text)}, share, say))
    return bars
