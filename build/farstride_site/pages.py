"""What each page carries: all that it needs to be drawn before Python has started."""

from collections.abc import Iterator
from typing import Any

from farstride.api import calculate, describe
from farstride.atlas import map_reply
from farstride.engine.calculator import Game
from farstride.engine.forms import summary
from farstride.engine.messages import Language, Text, _
from farstride.engine.records import Json
from farstride.engine.reference import reference
from farstride.games import GAMES, load_game

TABLE_GAME = "dozen"
TAGLINE = _("How far, how long, what to roll, and the odds.")


def page_data(say: Language) -> dict[str, Json]:
    """Each page's data by its route. `view` names the module in `web/js/views/` that draws it."""
    games = {key: _game(load_game(key), say) for key in GAMES}
    home: Json = {"view": "home", "title": "", "description": say(TAGLINE), "games": list(games.values())}
    pages = {
        "": home,
        "about/": home | {"view": "about", "title": say(_("About"))},
        "saved/": home | {"view": "saved", "title": say(_("Saved"))},
    }
    for key, about in games.items():
        book = load_game(key).book
        pages[f"{key}/"] = home | {"title": about["name"], "description": about["summary"], "game": about}
        pages[f"{key}/reference/"] = {
            "view": "reference",
            "title": say(_("Rules and tables")),
            "description": about["summary"],
            "game": about,
            "topics": reference(book, say),
        }
        if key in saves()["expedition"]:
            pages[f"{key}/expedition/"] = {
                "view": "expedition",
                "title": say(_("Expedition")),
                "description": about["summary"],
                "game": about,
                "start": "party" in load_game(key).calculators and say(_("Start with no plan")),
            }
        if key == TABLE_GAME:
            title = say(_("At the table"))
            pages[f"{key}/table/"] = {
                "view": "table",
                "title": title,
                "description": about["summary"],
                "game": about,
            }
        for calculator in (entry for entry in about["entries"] if "id" in entry):
            pages[calculator["route"]] = {
                "view": "calculator",
                "title": calculator["title"],
                "description": calculator["question"],
                "game": about,
                "form": describe(calculator["id"], say.code),
                "answer": calculate({"calculator": calculator["id"], "lang": say.code}),
                "rules": {rule.key: say(rule.label) for rule in book.rules.values()},
            }
            if calculator["id"].endswith(".route"):
                pages[calculator["route"]]["map"] = map_reply({"game": key}, say)
    return {route: page | {"route": route} for route, page in pages.items()}


def _game(game: Game[Any], say: Language) -> Json:
    about = game.book.about
    return {
        "key": game.key,
        "name": say(about.name),
        "summary": say(about.summary),
        "icon": about.icon,
        "credit": say(about.credit),
        "entries": list(_entries(game, say)),
    }


def _entries(game: Game[Any], say: Language) -> Iterator[Json]:
    def page(name: str, icon: str, title: Text, question: Text) -> Json:
        return {"route": f"{game.key}/{name}/", "icon": icon, "title": say(title), "question": say(question)}

    if game.key == TABLE_GAME:
        yield page("table", "people", _("At the table"), _("Keep track of a whole game"))
    for name, calculator in game.calculators.items():
        yield summary(game.key, calculator, say) | {"route": f"{game.key}/{name}/"}
        if calculator.on_map:
            yield page("expedition", "tent", _("Expedition"), _("How does the journey go?"))
    yield page("reference", "book", _("Rules and tables"), _("What does the book say?"))


def saves() -> dict[str, dict[str, str]]:
    """By kind and game, the route that opens a save."""
    plans = {
        key: f"{key}/{name}/" for key in GAMES for name, one in load_game(key).calculators.items() if one.plan
    }
    table = {TABLE_GAME: f"{TABLE_GAME}/table/"}
    return {
        "plan": plans,
        "expedition": {key: f"{key}/expedition/" for key in plans},
        "hexcrawl": {key: f"{key}/expedition/" for key in plans},
        "map": {key: f"{key}/route/" for key in plans},
        "table": table,
        "party": table,
    }
