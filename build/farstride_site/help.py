"""The referee's guide in brief, as the app's Help page has it in every language."""

from collections.abc import Iterator

from farstride.engine.text.texts import Language, _
from farstride.messages.pages import HelpStep

STEPS = (
    (
        "die",
        _("Get a quick answer"),
        _(
            "Choose a game, then a question. The answer follows the form as you change it. Tap “Roll”, or “I rolled” "
            "for your own dice. “Why” shows the working, and Share gives a link, a text or a calculator for a wiki."
        ),
        ("", _("Choose a game"), "1-try-it"),
    ),
    (
        "map",
        _("Bring your map"),
        _(
            "On a game's Map page, open a picture, or a file from Worldographer, Text Mapper, Azgaar or a spreadsheet. "
            "For a picture, mark two hexes and name one hex of each terrain. Then tap a start and a goal."
        ),
        ("./route/", _("Open a map"), "2-bring-your-map"),
    ),
    (
        "book",
        _("Say what is in each hex"),
        _(
            "Set out from the map to start a campaign. Under Key, tap a hex to give it a landmark, hidden things and "
            "secrets, or import a whole key. Anyone passing sees a landmark, a search finds what is hidden, and only "
            "you reveal a secret."
        ),
        ("./expedition/", _("Start a campaign"), "3-set-out"),
    ),
    (
        "tent",
        _("Play day by day"),
        _(
            "One tap plays a day, with whatever your game has of weather, getting lost, encounters and supplies. "
            "You can roll real dice, overrule any result, and undo. Under Players you get a window, a picture or a "
            "link with only what they know."
        ),
        ("./journey/", _("Plan a journey"), "4-play"),
    ),
    (
        "pen",
        _("Make the rules your own"),
        _(
            "Tap any figure on a game's rules page to change it. House rules can add terrain, conditions, supplies "
            "and encounter tables pasted from your books. A game that isn't here starts from a few questions."
        ),
        ("custom/pack/", _("Start a game of your own"), "5-change-a-rule"),
    ),
    (
        "folder",
        _("Keep it safe"),
        _(
            "Everything is saved on this device only, and works with no signal. A browser may erase what a site has "
            "stored, so back up after a game. The same file moves your saves to another device."
        ),
        ("saved/", _("Open Saves"), "6-keep-it-safe"),
    ),
)
"""A route that starts with `./` is in the game that the reader last used."""


def help_steps(say: Language) -> Iterator[HelpStep]:
    for icon, title, text, (route, action, section) in STEPS:
        yield {
            "icon": icon,
            "title": say(title),
            "text": say(text),
            "route": route,
            "action": say(action),
            "section": section,
        }
