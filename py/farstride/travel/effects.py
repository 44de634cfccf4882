"""Puts into words what a circumstance does, beside its factor on the pace."""

from collections.abc import Iterator

from farstride.days.telling import word_in_words
from farstride.engine.text.texts import Commas, Percent, Ratio, Signed, Text, _, about, either
from farstride.travel.book import Condition, TravelBook


def effects_of(row: Condition, book: TravelBook) -> Commas | None:
    found = [*_on_the_pace(row, book), *_on_the_day(row, book)]
    return Commas(found) if found else None


def _on_the_pace(row: Condition, book: TravelBook) -> Iterator[object]:
    if per_hour := getattr(row, "per_hour", None):
        yield _("{n} in an hour", n=per_hour)
    if (up_to := getattr(row, "up_to", None)) is not None:
        yield _("with the terrain, at most × {factor}", factor=Ratio(up_to))
    if row.plus:
        yield _("{n} a day", n=Signed(row.plus))
    if row.at_most is not None:
        yield _("at most {n} a day", n=row.at_most)
    if row.fastest:
        yield about(_("fastest pace"), book.own_paces[row.fastest].label)
    if row.lifts:
        yield about(_("the terrain's fastest pace"), Signed(row.lifts))


def _on_the_day(row: Condition, book: TravelBook) -> Iterator[object]:
    targets = {name for _path, one in book.circumstances() for name in one.targets or ()}

    def named(word: str) -> object:
        rules = book.day_rules
        return (
            Text(word, {}, context="day")
            if word in targets
            else rules.labels.get(word) or word_in_words(word, rules)
        )

    own_column = row is getattr(book, "terrain", {}).get(row.key)
    for label, chance, shift in (
        (_("getting lost"), None if own_column else row.lost, row.lost_plus),
        (_("an encounter"), row.encounter, row.encounter_plus),
    ):
        if chance is not None:
            yield about(label, Percent(chance))
        if shift:
            yield about(label, Text("+{n}" if shift > 0 else "−{n}", {"n": Percent(abs(shift))}))
    yield from (
        _("{counter} {amount}", counter=named(key), amount=n) for key, n in (row.targets or {}).items()
    )
    yield from (
        _("{counter} {amount}", counter=named(key), amount=Signed(n)) for key, n in (row.bonus or {}).items()
    )
    yield from (_("{row} × {factor}", row=named(key), factor=Ratio(n)) for key, n in (row.uses or {}).items())
    for text, words in ((_("the better of two rolls"), row.better), (_("the worse of two rolls"), row.worse)):
        if words:
            yield about(text, [named(word) for word in words])
    yield from map(named, row.tags)
    if row.only:
        text = _("always with: {words}") if row.always else _("only with: {words}")
        yield text._replace(args={"words": either([named(word) for word in row.only])})
