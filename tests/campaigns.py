"""A campaign, run as the page runs it. On open grass a B/X party at rate 120 crosses four six-mile hexes in a day."""

import json

from farstride.engine.log.log import Log
from farstride.engine.log.replies import reply_to
from farstride.engine.text.texts import ENGLISH
from farstride.games.play import expedition_of

QUIET = {"lost": 6, "encounter": 6, "forage": 6}
LOST = QUIET | {"lost": 1}
OWN_GAME = "unit: km\npaces: {foot: 20}\nterrain: {grass: 1}\n"


def country(word="grass", more=""):
    return "\n".join(f"{x:02}{y:02} {word}" for x in range(1, 10) for y in range(1, 20)) + f"\n{more}"


class Referee:
    def __init__(self, game="bx", text=None, known="sight", key="", pack=None, **inputs):
        pack = pack or (OWN_GAME if game == "custom" else None)
        self.log = Log(expedition_of(game), [])
        inputs = {"map": text or country(), "from": "0510", "to": ""} | inputs
        self.do(
            None, calculator=f"{game}.route", inputs=inputs, pack=pack, **{"known": known} if known else {}
        )
        if key:
            self.do("import_key", text=key, confirmed=True)

    def do(self, verb, audience="referee", **command):
        return reply_to(self.log, {"type": verb, **command}, audience, 999, ENGLISH)

    def answering(self, verb, **command):
        """Every roll that is asked of the table passes."""
        answers = {}
        while "ask" in (reply := self.do(verb, answers=answers, **command)):
            answers[reply["ask"]["name"]] = True if reply["ask"]["choices"] else {}
        return reply

    def look(self, audience="referee"):
        return reply_to(self.log, None, audience, 999, ENGLISH)

    def reloaded(self, audience="referee"):
        """What is shown once the log has been stored and read again."""
        stored = json.loads(json.dumps(self.log.events[: self.log.cursor]))
        return reply_to(Log(self.log.kind, stored), None, audience, 999, ENGLISH)

    def undo(self):
        self.log.go_to(self.log.step(-1))

    @property
    def state(self):
        return self.log.state.state

    def at(self, audience="referee"):
        return self.look(audience)["view"]["campaign"]["here"]["hex"]

    def today(self, audience="referee"):
        return next(entry for entry in self.look(audience)["journal"] if "title" in entry)

    def lines(self, hex_, audience="players"):
        return [line["text"] for line in self.do("hex", audience, hex=hex_)["card"]["lines"]]

    def levels(self):
        """How well the players know each hex that they know at all, from 1 for seen to 4 for searched."""
        campaign = self.look("players")["view"]["campaign"]
        left, top, height = (campaign["picture"][name] for name in ("left", "top", "height"))
        cells = enumerate(campaign["fog"])
        return {f"{left + at // height:02}{top + at % height:02}": int(n) for at, n in cells if n != "0"}

    def icon(self, hex_, audience="players"):
        picture, x, y = self.do("picture", audience)["picture"], int(hex_[:2]), int(hex_[2:])
        cell = picture["cells"][(x - picture["left"]) * picture["height"] + y - picture["top"]]
        return picture["looks"][cell]["icon"]

    def labels(self):
        return {f"{x:02}{y:02}": name for x, y, name in self.do("picture", "players")["picture"]["labels"]}
