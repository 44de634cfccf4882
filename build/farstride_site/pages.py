"""What each page carries: all that it needs to be drawn before Python has started."""

from collections.abc import Iterator, Mapping
from typing import Any

from farstride.bridge.pages import calculator_part, pack_part, reference_part
from farstride.editing.template import template
from farstride.engine.game import Game
from farstride.engine.records import Json
from farstride.engine.rulebook.printed import OWN_GAME
from farstride.engine.rulebook.sources import read_example
from farstride.engine.text.texts import Language, Text, _
from farstride.games import TABLE_GAME, load_game, printed_games
from farstride.messages import pages
from farstride_site.groups import group_of
from farstride_site.help import help_steps

ALL_GAMES = (*printed_games(), OWN_GAME)
EXAMPLE_PACK = "srd-5.1.yaml"
EXAMPLE_GAME = "bx"
"""The game in which the front door starts the example campaign."""
TAGLINE = _(
    "How far, how long, what to roll, and the odds: one quick answer, or a whole campaign on your hex map."
)


def site_packs(club: Mapping[str, str] | None = None) -> dict[str, str]:
    """By game, the pack that the site's pages are made with."""
    return {OWN_GAME: read_example(EXAMPLE_PACK), **(club or {})}


def page_data(say: Language, club: Mapping[str, str] | None = None) -> dict[str, Json]:
    """Each page's data, by its route."""
    return {page["route"]: dict(page) for page in _pages(site_packs(club), say)}


def _pages(packs: Mapping[str, str], say: Language) -> Iterator[pages.PageHead]:
    games = [_about(load_game(key), say) for key in ALL_GAMES]
    credit = load_game(OWN_GAME).book_with(packs[OWN_GAME]).house.credit
    credited = [one | {"credit": say(credit)} if credit and one["key"] == OWN_GAME else one for one in games]
    listed = [_by_name(one) for one in games]
    home: pages.HomePage = {
        "view": "home",
        "route": "",
        "title": "",
        "description": say(TAGLINE),
        "games": listed,
    }
    yield pages.FrontPage({**home, "example": {"game": EXAMPLE_GAME, "pack": packs.get(EXAMPLE_GAME)}})
    yield home | {"view": "about", "route": "about/", "title": say(_("About")), "games": credited}
    yield home | {"view": "saved", "route": "saved/", "title": say(_("Saves"))}
    yield pages.HelpPage(
        view="help",
        route="help/",
        title=say(_("Help")),
        description=say(_("From an empty browser to a campaign")),
        steps=list(help_steps(say)),
    )
    for about in games:
        key = about["key"]
        yield pages.GameHomePage(
            view="game", route=f"{key}/", title=about["name"], description=about["summary"], game=about
        )
        for name, entry in _entries(load_game(key), say).items():
            yield _game_page(about, name, entry, packs.get(key), say)


def _game_page(
    about: pages.Game, name: str, entry: pages.GameEntry, pack: str | None, say: Language
) -> pages.CalculatorPage | pages.ReferencePage | pages.PackPage | pages.ExpeditionPage | pages.GamePage:
    game = load_game(about["key"])
    page: pages.GamePage = {
        "view": "calculator" if name in game.calculators else name,
        "route": entry["route"],
        "title": entry["title"],
        "description": entry["question"],
        "game": about if name == "reference" else _for_tabs(about),
        **pack_part(game, pack, say),
    }
    if name in game.calculators:
        return pages.CalculatorPage({**page, **calculator_part(game, name, pack, say)})
    if name == "reference":
        return pages.ReferencePage({**page, **reference_part(game, pack, say)})
    if name == "pack":
        return pages.PackPage({**page, "template": template(game, say)})
    if name == "expedition" and "party" in game.calculators:
        return pages.ExpeditionPage({**page, "start": say(_("Start with no plan"))})
    return page


def _about(game: Game[Any], say: Language) -> pages.Game:
    """A game as the home page presents it."""
    about = game.data["about"]
    return {
        "key": game.key,
        "name": say(Text(about["name"], {})),
        "icon": about["icon"],
        "summary": say(Text(about["summary"], {})),
        "credit": say(Text(about["credit"], {})),
        "entries": list(_entries(game, say).values()),
    }


def _entries(game: Game[Any], say: Language) -> dict[str, pages.GameEntry]:
    """A game's pages by the last part of their routes, in the order that they are offered."""
    entries: dict[str, pages.GameEntry] = {}

    def add(name: str, icon: str, title: Text, question: Text) -> None:
        entries[name] = {
            "route": f"{game.key}/{name}/",
            "icon": icon,
            "title": say(title),
            "question": say(question),
        }
        if group := group_of(game.key, name):
            entries[name]["group"] = say(group)

    if game.key == TABLE_GAME:
        add("table", "people", _("At the table"), _("Keep track of a whole game"))
    for name, calculator in game.calculators.items():
        add(name, calculator.icon, calculator.title, calculator.question)
        entries[name]["id"] = f"{game.key}.{name}"
        if calculator.on_map and calculator.launch:
            add("expedition", "tent", _("Expedition"), _("How does the journey go?"))
    add("reference", "book", _("Rules and tables"), _("What does the book say?"))
    if game.key == OWN_GAME:
        add("pack", "pen", _("Edit the game"), _("How does travel work in your game?"))
    else:
        add("pack", "pen", _("House rules"), _("What do you play differently?"))
    return entries


def _by_name(about: pages.Game) -> pages.Game:
    """No more of a game than a list of games shows."""
    return {
        "key": about["key"],
        "name": about["name"],
        "icon": about["icon"],
        "summary": about["summary"],
        "entries": [],
    }


def _for_tabs(about: pages.Game) -> pages.Game:
    """No more of a game than the header shows, since a first paint has no bytes to spare."""
    entries = [entry.copy() for entry in about["entries"]]
    for entry in entries:
        del entry["question"]
        entry.pop("id", None)
    return {"key": about["key"], "name": about["name"], "icon": about["icon"], "entries": entries}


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
