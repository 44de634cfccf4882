"""A new pack: house rules for a game, or a game of one's own from a few questions."""

from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from farstride.editing.controls import HINTS, choice_field, cleaned, number_field, text_field
from farstride.editing.draft import Draft
from farstride.editing.labels import ANYWHERE, FIGURES
from farstride.editing.part import new_key
from farstride.editing.rewriting import rewritten
from farstride.editing.template import HOUSE_NAME, OWN_NAME
from farstride.engine.game import Game
from farstride.engine.packs.reading import PackError
from farstride.engine.records import Json
from farstride.engine.rulebook.printed import OWN_GAME
from farstride.engine.text.errors import InputError
from farstride.engine.text.names import as_mapping, refuse_unknown
from farstride.engine.text.texts import Language, _
from farstride.maps.words import WATER, glossary

if TYPE_CHECKING:
    from farstride.messages.forms import Field
    from farstride.messages.packs import PartForm

QUESTIONS, BOOK, COPY = "questions", "book", "copy"
SPEEDS = {
    "plain": "1",
    "forest": "2/3",
    "hills": "2/3",
    "desert": "2/3",
    "mountains": "1/2",
    "swamp": "1/2",
    "jungle": "1/2",
    "ice": "1/2",
}
"""The terrains on offer, by their grounds, with the speeds that they start from."""
USUAL_TERRAINS = "plain,forest,hills,mountains,swamp"
WATCHES = (_("Morning"), _("Afternoon"), _("Evening"), _("Night"))
MOST_PACES = 12
UNNAMED = "name:\n"
FIELD_AT = {"name": "name", "unit": "unit_name", "map": "hex_size"}


def starting_form(game: Game[Any], shelf: Mapping[str, object], has_copy: bool, say: Language) -> "PartForm":
    """`shelf` has the names of the games that one's own can start from."""
    is_own = game.key == OWN_GAME
    origins = {QUESTIONS: _("A few questions"), **shelf} if is_own else {BOOK: _("The book")}
    origins |= {COPY: _("A copy of these rules")} if has_copy else {}
    origin = choice_field("origin", _("Start from"), next(iter(origins)), origins, say)
    origin["fixed"] = len(origins) == 1
    questions: list[Field] = [
        {**one, "when": [{"origin": [QUESTIONS], **one.get("when", [{}])[0]}]} for one in _questions(say)
    ]
    name = text_field("name", ANYWHERE["label"], say(OWN_NAME if is_own else HOUSE_NAME), say)
    return {
        "title": say(_("Start a game of your own") if is_own else _("New house rules")),
        "about": say(_("All of it can be changed afterwards.")) if is_own else "",
        "fields": [name, origin, *(questions if is_own else ())],
        "links": [],
        "removal": None,
    }


def _questions(say: Language) -> "list[Field]":
    units = {"miles": _("Miles"), "km": _("Kilometres"), "other": _("Something else")}
    days = {"one": _("One turn"), "watches": _("Four watches"), "hours": _("Hours")}
    grounds = {key: glossary().grounds[key].label for key in SPEEDS}
    terrains = choice_field("terrains", _("Terrains"), USUAL_TERRAINS, grounds, say)
    for option in terrains["options"]:
        option["icon"] = glossary().grounds[option["key"]].icon
    pace = [
        text_field("label", ANYWHERE["label"], "", say),
        number_field("distance", FIGURES["modes.distance"], 24, say),
    ]
    chance = say(HINTS["chance"])
    return [
        choice_field("unit", FIGURES["unit"], "miles" if say.code == "en" else "km", units, say),
        {**text_field("unit_name", _("What the unit is called"), "", say), "when": [{"unit": ["other"]}]},
        choice_field("day", _("How a day is divided"), "one", days, say),
        {
            **number_field("travel", FIGURES["day.travel"], 3, say),
            "low": 1,
            "high": 4,
            "when": [{"day": ["watches"]}],
        },
        {
            **number_field("hours", _("Hours of travel in a day"), 8, say),
            "low": 1,
            "high": 24,
            "when": [{"day": ["hours"]}],
        },
        {
            "name": "paces",
            "kind": "list",
            "label": say(_("Paces")),
            "default": [{"label": say(_("On foot")), "distance": "24"}],
            "fields": pace,
            "title": say(_("Pace")),
            "add": say(_("Add a pace")),
            "most": MOST_PACES,
        },
        {
            **terrains,
            "kind": "several",
            "help": say(_("Open land is at full speed, and the others at 2/3 or 1/2.")),
        },
        {
            **text_field("lost", _("Chance of getting lost off open land and roads"), "1/6", say),
            "help": chance,
        },
        {**text_field("encounter", _("Chance of an encounter in a day"), "1/6", say), "help": chance},
        number_field("hex_size", FIGURES["map.hex_size"], 6, say),
    ]


def started(
    game: Game[Any], form: "PartForm", given: Json, present: str | None, say: Language
) -> tuple[str, str]:
    """The key of the game that a new pack is for, and its text. `present` is the pack that can be copied."""
    values = {field["name"]: field["default"] for field in form["fields"]}
    refuse_unknown(given, values)
    values |= given
    origin, name = values["origin"], cleaned(values["name"])
    new_key(name, "name")
    if origin not in [option["key"] for option in form["fields"][1]["options"]]:
        raise InputError("origin", _("That is no longer on offer. Choose again."))
    if origin == COPY and present:
        draft = Draft(game, present)
        draft.put(("name",), name)
        return game.key, draft.text()
    if origin != QUESTIONS:
        key = game.key if origin == BOOK else origin
        return key, rewritten(UNNAMED, {"name": name, "extends": key})
    data = {"name": name, **_own_game(values, say)}
    text = rewritten(UNNAMED, data)
    try:
        house = game.book_with(text).house
    except PackError as error:
        raise InputError(_field_at(error.path, data), error.cause) from None
    for doubt in house.doubts:
        raise InputError(_field_at(doubt.path, data), doubt.hint)
    return game.key, text


def _field_at(path: tuple[str, ...], data: Json) -> str:
    if path[:1] == ("paces",) and path[1:]:
        return f"paces.{list(data['paces']).index(path[1])}.{'label' if path[-1] == 'label' else 'distance'}"
    return FIELD_AT.get(path[0], path[-1]) if path else "name"


def _own_game(values: Json, say: Language) -> Json:
    chosen = [key for key in SPEEDS if key in cleaned(values["terrains"]).split(",")]
    if not chosen:
        raise InputError("terrains", _("Choose at least one."))
    chances = {name: cleaned(values[name]) for name in ("lost", "encounter") if cleaned(values[name])}
    terrain = {
        key: {"label": say(glossary().grounds[key].label), "speed": SPEEDS[key]}
        | {name: chance for name, chance in chances.items() if (key, name) != ("plain", "lost")}
        for key in chosen
    }
    days = {
        "watches": {"turns": [say(watch) for watch in WATCHES], "travel": cleaned(values["travel"])},
        "hours": {"hours": cleaned(values["hours"])},
    }
    return {
        "unit": cleaned(values["unit_name"] if values["unit"] == "other" else values["unit"]),
        **({"day": days[values["day"]]} if values["day"] in days else {}),
        "paces": _paces(values["paces"]),
        "terrain": terrain,
        "roads": {"road": {"label": say(_("Road")), "speed": "1"}},
        "map": {"hex_size": cleaned(values["hex_size"]), "grounds": _grounds(chosen)},
    }


def _paces(given: object) -> Json:
    paces: Json = {}
    for at, item in enumerate(given[:MOST_PACES] if isinstance(given, list) else ()):
        pace = as_mapping(item, "paces")
        key = new_key(pace.get("label"), f"paces.{at}.label")
        if key in paces:
            raise InputError(f"paces.{at}.label", _("This is given twice. Keep one."))
        paces[key] = {"label": cleaned(pace["label"]), "distance": cleaned(pace.get("distance", "24"))}
    return paces


def _grounds(chosen: list[str]) -> dict[str, str]:
    """So that any map can be crossed: a ground that isn't chosen counts as its like, or as the nearest in speed."""

    def terrain_for(ground: str) -> str:
        like = glossary().grounds[ground].like
        if ground in chosen or (like and (ground not in SPEEDS or like in chosen)):
            return ground if ground in chosen else terrain_for(str(like))
        return min(chosen, key=lambda key: abs(Fraction(SPEEDS[key]) - Fraction(SPEEDS[ground])))

    return {ground: terrain_for(ground) for ground in glossary().grounds if ground != WATER}
