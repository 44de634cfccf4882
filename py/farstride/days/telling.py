"""Puts a day's steps and table rows into words, for the reference page and for forms."""

from collections.abc import Sequence

from farstride.days.formula import Formula
from farstride.days.rules import Action, Counter, DayRules
from farstride.days.steps import (
    Add,
    Ask,
    AskAmounts,
    Check,
    Clear,
    Encounter,
    GetLost,
    Hasten,
    RollOn,
    Say,
    Search,
    SetWeather,
    Step,
    Test,
    Together,
    Wording,
)
from farstride.days.tables import TableRow
from farstride.engine.text.texts import (
    Commas,
    Percent,
    Ratio,
    Signed,
    Text,
    _,
    about,
    aside,
    either,
    joined,
    ngettext,
)

NOTHING = _("Nothing")
WORDS = {
    "day": _("By day"),
    "night": _("By night"),
    "moving": _("On the move"),
    "overtime": _("Overtime"),
    "exploring": _("A map with a key or fog"),
    "lost": _("Lost"),
    "short": _("Short of a supply"),
    "half": _("At least half is left"),
    "land": _("Overland"),
    "water": _("On the water"),
    "air": _("In the air"),
    "road": _("Road"),
    "flying": _("Flying"),
}


def word_in_words(word: str, rules: DayRules) -> object:
    """What a word that a step depends on is called."""
    name, _line, level = word.rpartition("_")
    if word.removeprefix("did_") in rules.actions:
        label = rules.actions[word.removeprefix("did_")].label
        return _("{action} today", action=label) if word.startswith("did_") else label
    if word.startswith("no_") and word[3:] in rules.counters:
        return about(rules.counters[word[3:]].label, 0)
    if name in rules.counters and level.isdecimal():
        return about(rules.counters[name].label, _("{n} or more", n=int(level)))
    return (rules.names or {}).get(word) or WORDS.get(word) or Text(word.replace("_", " "), {}, context="day")


def guarded(text: object, one: Step | Action | Counter, rules: DayRules) -> object:
    """A text, with the words that it depends on."""
    for words, remark in ((one.only, _("only with: {words}")), (one.unless, _("not with: {words}"))):
        if words:
            text = aside(
                text, remark._replace(args={"words": either([word_in_words(word, rules) for word in words])})
            )
    return text


def unrolled(wording: Wording, rules: DayRules) -> Text:
    """A text with its dice as they are written, and its tables by their labels in brackets."""
    parts = {
        f"part{at}": Text("[{table}]", {"table": rules.tables[part].label})
        if isinstance(part, str)
        else part.written
        for at, part in enumerate(wording.parts, 1)
    }
    return wording.text._replace(args={**wording.text.args, **parts})


def row_in_words(row: TableRow, rules: DayRules) -> Text:
    """A row's text, or else what it does."""
    if row.wording:
        return unrolled(row.wording, rules)
    return Text("{steps}", {"steps": steps_in_words(row.steps, rules)})


def steps_in_words(steps: Sequence[Step], rules: DayRules) -> object:
    told = [guarded(text, step, rules) for step in steps if (text := _step(step, rules)) is not None]
    return joined(told, "; ") if told else NOTHING


def _step(step: Step, rules: DayRules) -> object:
    match step:
        case Say():
            return unrolled(step.wording, rules)
        case Together():
            return steps_in_words(step.steps, rules)
        case RollOn():
            return _("roll on “{table}”", table=rules.tables[step.table].label)
        case Test():
            return _test(step, rules)
        case AskAmounts():
            return about(step.label, Commas([rules.counters[key].label for key in step.counters]))
        case Add():
            amount = (
                ("+" if step.sign > 0 else "−") + step.amount.written
                if isinstance(step.amount, Formula)
                else Signed(step.sign * step.amount)
            )
            text = _("{counter} {amount}", counter=rules.counters[step.counter].label, amount=amount)
            return aside(text, _("for each person")) if step.each else text
        case Clear():
            return _("{counter} goes back to 0", counter=rules.counters[step.counter].label)
    return _setting(step, rules)


def _setting(step: Step, rules: DayRules) -> object:
    match step:
        case SetWeather():
            return word_in_words(step.weather, rules)
        case Hasten():
            return _("the rest of the day's distance × {factor}", factor=Ratio(step.factor))
        case GetLost():
            return _("the party is lost")
        case Search():
            found = _("what is hidden in the hex is found")
            return (
                aside(found, ngettext("after {n} search", "after {n} searches", step.times))
                if step.times > 1
                else found
            )
        case Encounter():
            return (
                aside(_("an encounter"), rules.tables[step.table].label) if step.table else _("an encounter")
            )
    return None


def _test(test: Test, rules: DayRules) -> object:
    needs: list[object] = [test.dice.written] if test.dice else []
    if isinstance(test, Check) and test.chance is not None:
        needs.append(_("the chance for that place") if isinstance(test.chance, str) else Percent(test.chance))
    elif isinstance(test.target, int):
        needs.append(
            _("{n} or less", n=test.target + test.plus)
            if test.under
            else _("{n} or more", n=test.target + test.plus)
        )
    elif test.target:
        target = _("the place's target “{name}”", name=word_in_words(test.target, rules))
        needs.append(
            _("{counter} {amount}", counter=target, amount=Signed(test.plus)) if test.plus else target
        )
    needs += [_("{n} each further time today", n=Signed(test.rises))] * bool(test.rises)
    needs += [_("{n} each further day in one place", n=Signed(test.rises_daily))] * bool(test.rises_daily)
    if isinstance(test, Ask):
        needs.append(_("everyone rolls") if test.each else _("one of the party rolls"))
    text: object = aside(test.label, Commas(needs)) if needs else test.label
    for steps, sentence in (
        (test.passed, _("{test}, and on a success: {steps}")),
        (test.failed, _("{test}, and on a failure: {steps}")),
    ):
        if steps:
            text = sentence._replace(args={"test": text, "steps": steps_in_words(steps, rules)})
    return text
