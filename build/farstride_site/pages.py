"""What each page carries: all that it needs to be drawn before Python has started."""

from collections.abc import Mapping

from farstride.bridge.pages import TABLE_GAME, game_about, page_reply
from farstride.engine.records import Json
from farstride.engine.rulebook.printed import OWN_GAME
from farstride.engine.rulebook.sources import read_example
from farstride.engine.text.messages import Language, _
from farstride.games import GAMES, load_game
from farstride_site.templates import template

ALL_GAMES = (*GAMES, OWN_GAME)
EXAMPLE_PACK = "srd-5.1.yaml"
TAGLINE = _("How far, how long, what to roll, and the odds.")


def site_packs(club: Mapping[str, str] | None = None) -> dict[str, str]:
    """By game, the pack that the site's pages are made with."""
    return {OWN_GAME: read_example(EXAMPLE_PACK), **(club or {})}


def page_data(say: Language, club: Mapping[str, str] | None = None) -> dict[str, Json]:
    """Each page's data by its route. `view` names the module in `web/js/views/` that draws it."""
    packs = site_packs(club)
    games = {key: game_about(load_game(key), say) for key in ALL_GAMES}
    credit = load_game(OWN_GAME).book_with(packs[OWN_GAME]).house.credit
    credited = games | {OWN_GAME: games[OWN_GAME] | ({"credit": say(credit)} if credit else {})}
    home: Json = {"view": "home", "title": "", "description": say(TAGLINE), "games": list(games.values())}
    pages = {
        "": home,
        "about/": home | {"view": "about", "title": say(_("About")), "games": list(credited.values())},
        "saved/": home | {"view": "saved", "title": say(_("Saves"))},
    }
    for key, about in games.items():
        pages[f"{key}/"] = home | {"title": about["name"], "description": about["summary"], "game": about}
        for entry in about["entries"]:
            name = entry["route"].split("/")[1]
            pages[entry["route"]] = {
                "view": "calculator" if "id" in entry else name,
                "title": entry["title"],
                "description": entry["question"],
                "game": about if name == "reference" else _for_tabs(about),
                **page_reply({"game": key, "name": name, "pack": packs.get(key)}, say),
            }
        pages[f"{key}/pack/"]["template"] = template(load_game(key), say)
        if "party" in load_game(key).calculators:
            pages[f"{key}/expedition/"]["start"] = say(_("Start with no plan"))
    return {route: page | {"route": route} for route, page in pages.items()}


def _for_tabs(about: Json) -> Json:
    """No more of a game than the header shows, since a first paint has no bytes to spare."""
    entries = [{key: entry[key] for key in ("route", "icon", "title")} for entry in about["entries"]]
    return {key: about[key] for key in ("key", "name", "icon")} | {"entries": entries}


def saves() -> dict[str, dict[str, str]]:
    """By kind and game, the route that opens a save."""
    calculators = [(key, one) for key in ALL_GAMES for one in load_game(key).calculators.values()]
    expeditions = {key: f"{key}/expedition/" for key, one in calculators if one.launch}
    table = {TABLE_GAME: f"{TABLE_GAME}/table/"}
    return {
        "plan": {key: f"{key}/{one.name}/" for key, one in calculators if one.plan},
        "map": {key: f"{key}/{one.name}/" for key, one in calculators if one.on_map},
        "expedition": expeditions,
        "hexcrawl": expeditions,
        "table": table,
        "party": table,
        "pack": {key: f"{key}/pack/" for key in ALL_GAMES},
    }
