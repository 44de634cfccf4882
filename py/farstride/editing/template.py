"""The commented pack that each game's text starts from. It lists every figure of the book, so none is guessed at."""

from collections.abc import Iterator
from typing import Any

from farstride.engine.game import Game
from farstride.engine.packs.merging import figures_of, open_keys
from farstride.engine.records import Json
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.printed import OWN_GAME
from farstride.engine.rulebook.shapes import Shape, shapes_in
from farstride.engine.rulebook.tables import Row
from farstride.engine.text.texts import Language, Text, _

OWN_NAME, HOUSE_NAME = _("My game"), _("Our house rules")
NOTE = _("A note is shown with every answer.")
CREATURES = _("What an encounter brings. A table from your book can be pasted here.")
OWN = (
    (_("The unit of distance: km, miles, li, or any word."), "unit: km"),
    (
        _("A pace has a day's distance, or a factor on the party's speed."),
        "paces:\n  walking: {distance: 30}\n  riding: {distance: 50}\n  #wagon: {factor: 0.8}",
    ),
    (
        _("Each terrain has a factor on the pace, and may have a chance of getting lost."),
        "terrain:\n  plains: {speed: 1}\n  forest: {speed: 1/2, lost: 1 in 6}\n  hills: {speed: 2/3}\n"
        "  mountains: {speed: 1/3, lost: 2 in 6, roads: {road: 3/4}}",
    ),
    (_("A terrain can list its own factor for a kind of road."), "roads:\n  road: {speed: 5/4}"),
    (_("One kind of weather applies at a time."), "weather:\n  rain: {speed: 75%}"),
    (_("Flat costs, in days or in distance."), "costs:\n  river: {days: 1/2}"),
    (_("How modifiers combine: multiply, add or worst."), "combine: multiply"),
    (_("How a day's distance is rounded: exact, down, up or nearest."), "rounding: exact"),
    (_("A day of rest after so many days of travel."), "rest: {after_days: 6}"),
    (
        _("Watches, and how many of them are travelled."),
        "#day: {turns: [Morning, Noon, Evening, Night], travel: 3}",
    ),
    (_("Supplies, and what a day takes of each."), "#counters: {water: {use: {person: 1, horse: 4}}}"),
    (CREATURES, '#tables: {creatures: ["[2d6] wolves", "[d4] ogres"]}'),
)


def template(game: Game[Any], say: Language) -> str:
    """The YAML that a game's pack editor starts with, with its comments in a language."""
    if game.key == OWN_GAME:
        parts = [f"# {say(remark)}\n{text}" for remark, text in OWN]
        return "\n\n".join([f"name: {say(OWN_NAME)}", *parts]) + "\n"
    return "\n".join([bare_pack(game, say), *_sections(game, say)]) + "\n"


def bare_pack(game: Game[Any], say: Language) -> str:
    """House rules that change nothing."""
    return f"name: {say(HOUSE_NAME)}\nextends: {game.key}\n"


def _sections(game: Game[Any], say: Language) -> Iterator[str]:
    """The lines of a house-rules template: every figure and ruling of the book, commented out."""

    def remark(text: Text) -> str:
        return f"# {say(text)}"

    book: Book = game.book
    yield remark(_("These are the book's figures. To change one, take the # off its line."))
    yield remark(_("A row with a new name is added to its table."))
    for key, shape in sorted(open_keys(game.book_type).items(), key=lambda one: one[0] in ("map", "dice")):
        if isinstance(game.data.get(key), dict) and (lines := list(_figure_lines(shape, game.data[key]))):
            yield from ("", f"{key}:", *(f"  #{line}" for line in lines))
    if "conditions" in game.data and not game.data["conditions"].get("rows"):
        yield from ("", remark(_("Conditions scale the pace.")), "conditions:", "  #snow: {speed: 1/2}")
    if "conditions" in game.data:
        yield from ("", remark(CREATURES), "tables:", '  #creatures: ["[2d6] wolves", "[d4] ogres"]')
    yield from ("", "rulings:")
    for key, ruling in book.rulings.items():
        if ruling.switchable:
            choices = f"  # {', '.join(ruling.options)}" if ruling.options else ""
            yield f"  #{key}: {ruling.choice or ruling.number}{choices}"
    yield from ("", "notes:", f"  #- {say(NOTE)}")


def _figure_lines(shape: Shape, data: Json) -> Iterator[str]:
    """A line of YAML for each figure of a record, or for each row of a table, that a pack may change."""
    if shape.is_record:
        yield from (
            f"{key}: {_written(value)}" for key, value in data.items() if key in open_keys(shape.kind)
        )
    elif figures_of(row := shape.item.kind) or "title" in data:
        own = open_keys(row).keys() - shapes_in(Row).keys() - {"rule", "rules", "note"}
        for key, cells in data.get("rows", {}).items():
            if figures := {name: value for name, value in cells.items() if name in own}:
                yield f"{key}: {_written(figures)}"


def _written(value: object) -> str:
    """Plain data as YAML on one line, without labels."""
    if isinstance(value, dict):
        return (
            "{" + ", ".join(f"{key}: {_written(part)}" for key, part in value.items() if key != "label") + "}"
        )
    return f"[{', '.join(value)}]" if isinstance(value, list) else str(value)
