"""What the user is told about a map: what was left out, what may be misread, and how it was read."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.names import quoted, simplified
from farstride.engine.text.texts import Commas, Text, _
from farstride.maps.chart import Chart
from farstride.maps.grid import Hex, hex_name
from farstride.maps.hexmap import HexMap
from farstride.maps.words import COLOUR, SETTLEMENT, TERRAIN, WATER, glossary

MOST_LISTED = 10
RULE = "route.words"


class Notices(NamedTuple):
    """Warnings are of what doesn't count or may be wrong. Remarks only say how the map was read."""

    warnings: list[Text]
    remarks: list[Text]


def listed(items: Collection[str]) -> Commas:
    """The first few of some words, in order."""
    return Commas(sorted(items)[:MOST_LISTED] + ["…"] * (len(items) > MOST_LISTED))


def tell_notices(chart: Chart, trace: Trace) -> None:
    """Adds a map's notices to an answer."""
    warnings, remarks = notices_of(chart)
    for text in warnings:
        trace.warn(RULE, text)
    for text in remarks:
        trace.remind(RULE, text)


@lru_cache(maxsize=2)
def notices_of(chart: Chart) -> Notices:
    """What an answer says of its map, but for the unknown words. It can be shared, so it gives away no secret."""
    hexmap, matcher = chart.map, chart.matcher
    words = {word for some in set(hexmap.hexes.values()) for word in some}
    warnings, remarks = [*hexmap.notes, *unsettled(chart)], list(hexmap.remarks)
    if kinds := {kind for kind in {line.kind for line in hexmap.lines} if not matcher.line(kind)[0]}:
        text = _("These lines are drawn, but change no pace: {kinds}.", kinds=listed(kinds))
        (remarks if kinds <= set(glossary().only_drawn) else warnings).append(text)
    if guessed := {word for word in words if matcher.is_guess(word)}:
        remarks.append(_("Only the terrain in these words counts: {words}.", words=listed(guessed)))
    return Notices(warnings, remarks)


def for_the_referee(hexmap: HexMap) -> list[Text]:
    """What is said of a map's secrets. It is in no answer."""
    text = _("The referee's secret lines change no pace. Paint one in once the party knows of it.")
    return [text] * bool(hexmap.secrets.lines)


def unsettled(chart: Chart) -> list[Text]:
    """The `disagreements` that the user's own matches don't settle."""
    words = {word for some in set(chart.map.hexes.values()) for word in some}
    return disagreements(chart.map, set(filter(chart.matcher.is_settled, words)))


def disagreements(hexmap: HexMap, settled: Collection[str]) -> list[Text]:
    """A warning for each of the first few sorts of hex whose words can't all be true, but for the `settled` words."""
    kinds = set(hexmap.hexes.values())
    pairs = {
        words: pair for words in kinds if (pair := _at_odds([word for word in words if word not in settled]))
    }
    if not pairs:
        return []
    places: dict[tuple[str, ...], list[Hex]] = {}
    for at, words in hexmap.hexes.items():
        if words in pairs:
            places.setdefault(words, []).append(at)
    lines, warnings = dict(hexmap.first_seen), []
    for words, hexes in list(places.items())[:MOST_LISTED]:
        one, other = map(quoted, pairs[words])
        names = Commas([*map(hex_name, hexes[:MOST_LISTED]), *["…"] * (len(hexes) > MOST_LISTED)])
        text = _(
            "{one} and {other} disagree at {hexes}. Keep the one that is meant, and put a name in quotes.",
            one=one,
            other=other,
            hexes=names,
        )
        line = next((lines[at] for at in hexes if at in lines), None)
        warnings.append(_("Line {n}: {cause}", n=str(line), cause=text) if line else text)
    if len(places) > MOST_LISTED:
        warnings.append(_("More hexes have words that disagree."))
    return warnings


def _at_odds(words: list[str]) -> tuple[str, str] | None:
    """Two words that can't both be true of a hex. Water as a mere colour may have an island or a town in it."""
    known = glossary()
    words = [part for word in words for part in known.apart_if_wet(word)]
    senses = [(word, sense) for word in words if (sense := known.sense(simplified(word)))]
    for one, first in senses:
        for other, second in senses:
            if one == other or second.rank < SETTLEMENT or WATER in second.grounds:
                continue
            if WATER in first.grounds and first.rank > COLOUR:
                return other, one
            if WATER in first.grounds and first.rank == COLOUR and second.rank == TERRAIN:
                if other not in known.beside_water:
                    return other, one
            elif first.rank == TERRAIN == second.rank and any(
                odd in second.grounds for ground in first.grounds for odd in known.at_odds.get(ground, ())
            ):
                return one, other
    return None


def undrawn_in_text_mapper(hexmap: HexMap) -> list[Text]:
    """What a map's export holds that Text Mapper itself won't show."""
    notices = []
    if hexmap.layout.pointy or hexmap.layout.swapped:
        notices.append(_("Only Text Mapper's Obsidian plugin can draw hexes that lie this way."))
    if any(hexmap.secrets):
        notices.append(
            _("What is the referee's is in comments at the end. Remove them before you share the text.")
        )
    return notices
