"""Marked secrets are planted all over a campaign, which is played at random. None may reach the players unrevealed."""

import json
import random
import re
from contextlib import suppress

import pytest

from farstride.engine.text.errors import InputError
from tests.campaigns import Referee

HEXES = [f"{x:02}{y:02}" for x in range(1, 7) for y in range(1, 7)]
GROUNDS = ["grass", "grass", "forest", "hills", "swamp", "mountains"]
MARK = re.compile(r"zq(\w+?)qz")


def planted(pick):
    """A map and its key. Each mark says its kind and its hex, as in `zqsecretb0304qz`."""
    lines = [
        f'{at} {pick(GROUNDS)} "zqlabel{at}qz"' if pick([0, 1]) else f"{at} {pick(GROUNDS)}" for at in HEXES
    ]
    comments = [
        ["saved"],
        *(["referee's note", at, f"zqnote{at}qz", f"zqnotetext{at}qz"] for at in HEXES[::5]),
        *(["referee's place", at, "ruin", f"zqplace{at}qz"] for at in HEXES[::7]),
        ["referee's line", "0101 0102 0103", "trail", "zqlineqz"],
    ]
    text = "\n".join([*lines, "0201-0206 road", *(f"#farstride {json.dumps(one)}" for one in comments)])
    rows = [
        [
            at,
            *(
                f"zq{part}{at}qz" * pick([0, 1])
                for part in ("name", "landmark", "hidden", "secret", "region")
            ),
        ]
        for at in HEXES
    ]
    return text, "\n".join(map(",".join, [["Hex", "Name", "Landmark", "Hidden", "Secret", "Region"], *rows]))


class Watcher:
    """Keeps its own count of what has been let out, from where the parties have truly been and what was done there."""

    def __init__(self):
        self.allowed = set()

    def allow(self, hexes, *kinds):
        self.allowed |= {kind + at for at in hexes for kind in kinds}

    def note(self, referee, command, reply):
        for event in reply.get("events", ()):
            walked = event.get("really") or event.get("to") or {}
            self.allow(walked.get("entered", "").split(), "label", "name", "landmark")
        self.allow([referee.at()], "label", "name", "landmark")
        if not referee.state.world.fog:
            self.allow(HEXES, "label")
        if "events" not in reply:
            return
        if command["type"] in referee.log.state.procedure.rules.searches:
            self.allow([referee.at()], "hidden")
        elif command["type"] == "tell":
            self.allowed |= set(MARK.findall(command["text"]))
        elif command["type"] == "reveal" and command["how"] == "landmark":
            self.allow([command["hexes"]], "label", "name", "landmark")


def a_command(pick, referee):
    view, at = referee.look()["view"], pick(HEXES)
    controls = view["controls"]
    lines = referee.do("hex", hex=pick([at, referee.at()]))["card"]["lines"]
    x, y = pick(controls["near"])
    buttons = controls["actions"] + controls["at_hand"] + (controls["lost"] or {}).get("actions", [])
    return pick(
        [
            *[{"type": "go", "hex": f"{x:02}{y:02}"}, pick(buttons)["command"]] * 4,
            {"type": "go", "hex": at},
            {"type": "go_on"},
            pick([line["reveal"]["command"] for line in lines if "reveal" in line] or [{"type": "go_on"}]),
            {"type": "reveal", "hexes": at, "how": pick(["terrain", "landmark", "nothing"])},
            {"type": "entry", "hex": at, "values": {"secret": f"zqlater{at}qz"}},
            {"type": "note", "values": {"text": "zqjournalqz", "secret": True}},
            {"type": "timer", "values": {"name": "zqtimerqz", "days": 2, "secret": True}},
            {"type": "paint", "edit": {"tool": "ground", "words": pick(GROUNDS), "hexes": at}},
            pick([{"type": "new_party", "values": {"hex": at}}, {"type": "choose_party", "number": 0}]),
            pick(
                [{"type": "share", "on": pick([True, False])}, {"type": "overrule", "values": {"lost": True}}]
            ),
        ]
    )


def all_that_the_players_get(referee):
    """The second window, the picture, the journal, the file and the link are all drawn from these."""
    cards = [referee.do("hex", "players", hex=at) for at in HEXES[::4]]
    asked = [referee.do(verb, "players") for verb in ("picture", "handout")]
    return json.dumps([referee.look("players"), asked, cards, referee.look()["view"]["controls"]["name"]])


@pytest.mark.parametrize("seed", range(14))
def test_no_secret_reaches_the_players_until_it_is_revealed(seed):
    pick, watcher = random.Random(seed).choice, Watcher()
    game = ["bx", "bx", "wwn", "srd52", "mausritter", "li", "hunters"][seed % 7]
    text, key = planted(pick)
    referee = Referee(game, text, "all" if seed % 5 == 4 else "sight", key, **{"from": "0303", "to": "0606"})
    tables = [{"region": f"zqregion{at}qz", "table": f"1 zqmet{at}qz\n2 zqmet{at}qz"} for at in HEXES]
    referee.do(
        "regions", values={"regions": [*tables, {"region": "zqnowhereqz", "table": "1 zqrowqz\n2 none"}]}
    )
    watcher.note(referee, {}, {})
    shown = set()
    for step in range(45):
        command = a_command(pick, referee) | {"seed": step, "heading": "roll", "anyway": True}
        with suppress(InputError):
            reply = referee.answering(None, **command)
            watcher.note(referee, command, reply)
            # What is met is no secret, but it must have been met.
            watcher.allowed |= {mark for mark in MARK.findall(str(reply.get("journal"))) if mark[:3] == "met"}
        if step % 9 == 8 and referee.log.cursor > 12:
            referee.undo()
        shown |= set(MARK.findall(all_that_the_players_get(referee)))
        assert shown <= watcher.allowed, command
    assert shown
    assert referee.look("players") == referee.reloaded("players")
