"""Reads a pack's steps. Each error has the path of what is wrong."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any

from farstride.days import plain
from farstride.days.formula import MOST_SIDES
from farstride.days.rules import MOST_LEVELS, Counter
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
    Steps,
    Together,
)
from farstride.days.table_reading import Known, read_wording
from farstride.engine.forms.fields import YES
from farstride.engine.packs.figures import SO_MANY_IN, read_chance, read_factor
from farstride.engine.packs.scalars import as_key
from farstride.engine.records import Json
from farstride.engine.text.errors import DataError
from farstride.engine.text.names import not_known, quoted
from farstride.engine.text.texts import Text, _

MOST_STEPS = 2000
FASTEST = 10
LONGEST_SEARCH = 100
GUARDS = ("if", "unless", "secret")
VERBS = ("say", "roll", "add", "use", "clear", "weather", "speed", "lost", "encounter", "search", "do")
TESTED = ("dice", "target", "plus", "under", "rises", "rises_daily", "pass", "fail", "then", "else")
KEYS = {
    "check": ("check", "chance", "times", *TESTED, *GUARDS),
    "ask": ("ask", "each", "gives", "most", *TESTED, *GUARDS),
    "": (*VERBS, "each", "check", "ask", *GUARDS),
}


class StepReader:
    """Reads steps against the names that the game has."""

    def __init__(
        self,
        words: Mapping[str, str],
        counters: Mapping[str, Counter],
        targets: Collection[str],
        choosers: Mapping[str, Mapping[str, str]],
        tables: Collection[str],
        context: str,
    ) -> None:
        self._words, self._counters, self._targets = words, counters, targets
        self.known = Known(choosers, context, tables, self.steps)
        self._count = 0

    def words(self, data: object, path: str) -> tuple[str, ...]:
        return tuple(self.word(one, path) for one in plain.listed(data, path))

    def word(self, data: str, path: str) -> str:
        counter, _line, level = as_key(data).rpartition("_")
        if counter in self._counters and level in map(str, range(1, MOST_LEVELS + 1)):
            return as_key(data)
        if counter in self._counters and level.isdecimal():
            raise DataError(path, _("Give a whole number from {low} to {high}.", low=1, high=MOST_LEVELS))
        return plain.one_of(data, path, self._words)

    def steps(self, data: object, path: str) -> Steps:
        """One step, or a list of them."""
        if isinstance(data, list):
            return tuple(step for at, one in enumerate(data) for step in self.steps(one, f"{path}.{at}"))
        if isinstance(data, str):
            if as_key(data) not in ("lost", "encounter", "search", ""):
                message = _(
                    "{given} is no step. To have it said, write “say:” before it.", given=quoted(data)
                )
                raise DataError(path, message)
            data = {data: "yes"} if as_key(data) else {}
        kind = next((key for key in plain.keyed(data, path) if key in KEYS), "")
        given = plain.keyed(data, path, KEYS[kind])
        found = [self._test(kind, given, path)] if kind else list(self._simple(given, path))
        if given and not found:
            raise DataError(path, _("This step does nothing. Add one of these: {keys}.", keys=list(VERBS)))
        self._count += len(found)
        if self._count > MOST_STEPS:
            raise DataError(path, _("A pack may have {most} steps.", most=MOST_STEPS))
        guards: Json = {
            "only": self.words(given.get("if", ""), f"{path}.if"),
            "unless": self.words(given.get("unless", ""), f"{path}.unless"),
            "secret": plain.yes(given.get("secret", "no"), f"{path}.secret"),
        }
        return tuple(replace(step, **guards, path=path) for step in found)

    def _simple(self, given: Json, path: str) -> Iterator[Step]:
        each = plain.yes(given.get("each", "no"), f"{path}.each")
        for verb, value in given.items():
            where = f"{path}.{verb}"
            match verb:
                case "roll":
                    yield from (RollOn(table=self._table(one, where)) for one in plain.listed(value, where))
                case "add" | "use":
                    yield from self._additions(value, where, 1 if verb == "add" else -1, each)
                case "clear":
                    yield from (
                        Clear(counter=self._counter(one, where)) for one in plain.listed(value, where)
                    )
                case "lost":
                    yield from [GetLost()] * plain.yes(value, where)
                case "search" if str(value).strip().isdecimal():
                    yield Search(times=plain.whole(value, where, 1, LONGEST_SEARCH))
                case "search":
                    yield from [Search()] * plain.yes(value, where)
                case _ if verb in VERBS:
                    yield self._single(verb, value, where)

    def _single(self, verb: str, value: object, path: str) -> Step:
        match verb:
            case "say":
                return Say(wording=read_wording(value, path, self.known))
            case "weather":
                return SetWeather(weather=plain.one_of(value, path, self.known.words["weather"]))
            case "speed":
                return self._speed(value, path)
            case "do":
                return Together(steps=self.steps(value, path))
        return Encounter(table="" if as_key(plain.single(value, path)) in YES else self._table(value, path))

    def _additions(self, data: object, path: str, sign: int, each: bool) -> Iterator[Add]:
        if not self._counters:
            raise DataError(path, _("The game has no counters yet. Add them under “counters”."))
        for name, value in plain.keyed(data, path, self._counters).items():
            where, personal = f"{path}.{name}", self._counters[name].each
            amount = plain.dice_in(value, where) or plain.number(value, where, -plain.LARGEST)
            if personal and not isinstance(amount, tuple):
                plain.whole(value, where, -plain.LARGEST, plain.LARGEST)
            yield Add(counter=name, amount=amount, sign=sign, each=each)

    def _speed(self, data: object, path: str) -> Hasten:
        figure = read_factor(plain.single(data, path), plain.place_of(path))
        if figure.doubt or not 0 <= figure.value <= FASTEST or figure.value.denominator > plain.LARGEST:
            raise DataError(
                path, figure.doubt or _("Give a number from {low} to {high}.", low=0, high=FASTEST)
            )
        return Hasten(factor=figure.value)

    def _table(self, data: object, path: str) -> str:
        return plain.one_of(data, path, {key: key for key in self.known.tables})

    def _counter(self, data: object, path: str) -> str:
        return plain.one_of(data, path, {key: key for key in self._counters})

    def _test(self, kind: str, given: Json, path: str) -> Step:
        label = plain.label(given[kind], f"{path}.{kind}", self.known.context)
        key = as_key(label.message) or kind
        if "gives" in given:
            return self._amounts(key, label, given, path)
        for name, same in (("pass", "then"), ("fail", "else")):
            if name in given and same in given:
                raise DataError(
                    f"{path}.{same}", _("Give either “{one}” or “{other}”.", one=name, other=same)
                )
        shared: Json = {"key": key, "label": label}
        for name, value in given.items():
            where = f"{path}.{name}"
            if name in ("plus", "rises", "rises_daily"):
                shared[name] = plain.whole(value, where, -100, 100)
            elif name in ("pass", "then", "fail", "else"):
                shared["passed" if name in ("pass", "then") else "failed"] = self.steps(value, where)
            elif name in ("under", "each"):
                shared[name] = plain.yes(value, where)
            elif name in ("dice", "target"):
                shared[name] = (plain.dice if name == "dice" else self._target)(value, where)
        return Ask(**shared) if kind == "ask" else self._check(shared, given, path)

    def _target(self, data: object, path: str) -> int | str:
        if re.fullmatch(r"[-+−]?[0-9]+", plain.single(data, path)):
            return plain.whole(data, path, -plain.LARGEST, plain.LARGEST)
        return plain.one_of(data, path, {name: name for name in self._targets})

    def _check(self, shared: Json, given: Json, path: str) -> Check:
        if ("chance" in given) == ("dice" in given) or ("dice" in given) != ("target" in given):
            raise DataError(path, _("Give a “chance”, or else “dice” and a “target”."))
        shared["times"] = plain.whole(given.get("times", "1"), f"{path}.times", 1, 12)
        if "chance" not in given:
            return Check(**shared)
        text = plain.single(given["chance"], where := f"{path}.chance")
        if as_key(text) in ("lost", "encounter"):
            return Check(**shared, chance="lost" if as_key(text) == "lost" else "encounter")
        figure = read_chance(text, plain.place_of(where))
        if figure.doubt or not 0 <= figure.value <= 1 or figure.value.denominator > MOST_SIDES:
            raise DataError(
                where, figure.doubt or _("Give a chance that a die can show, as in 1 in 6 or 15%.")
            )
        found = re.fullmatch(SO_MANY_IN, text)
        sides = (
            int(found[2]) if found and 1 < int(found[2]) <= MOST_SIDES else MOST_SIDES if "%" in text else 6
        )
        return Check(**shared, chance=figure.value, sides=sides)

    def _amounts(self, key: str, label: Text, given: Mapping[str, Any], path: str) -> AskAmounts:
        plain.keyed(dict(given), path, ("ask", "gives", "most", *GUARDS))
        counters = tuple(
            self._counter(one, f"{path}.gives") for one in plain.listed(given["gives"], f"{path}.gives")
        )
        if not counters or any(self._counters[name].each for name in counters):
            shared = [name for name, counter in self._counters.items() if not counter.each]
            raise DataError(f"{path}.gives", not_known(given["gives"], shared))
        most = plain.whole(given.get("most", "1000"), f"{path}.most", 1, plain.LARGEST)
        return AskAmounts(key=key, label=label, counters=tuple(dict.fromkeys(counters)), most=most)
