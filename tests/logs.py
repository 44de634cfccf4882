"""Saved play, driven as the page drives it."""

import json
from itertools import count

from farstride.bridge import play
from farstride.bridge.dispatch import handle
from tests.worked import ROOT

SAMPLE = json.loads((ROOT / "tests/saves/version-1.json").read_text("utf-8"))["documents"]
TOKENS = count()


class Holder:
    """Holds a log as the page does. Each request folds it afresh, through JSON, as after a reload."""

    def __init__(self, kind, game, log=(), **start):
        self.kind, self.game, self.log, self.cursor = kind, game, list(log), len(log)
        self.token = str(next(TOKENS))
        if kind == "hexcrawl":
            start["calculator"] = f"{game}.route"
        if not log:
            self.do(**start)

    def ask(self, **more):
        play._open_log.clear()
        request = {
            "game": self.game,
            "kind": self.kind,
            "token": str(next(TOKENS)),
            "log": self.log,
            "cursor": self.cursor,
            "entries": 999,
        }
        return json.loads(handle("play", json.dumps(request | more)))

    def look(self, audience="referee", **more):
        """As `ask`, but from the log that Python still has, which is much quicker."""
        request = {"game": self.game, "kind": self.kind, "token": self.token, "cursor": self.cursor}
        request |= {"entries": 999, "audience": audience} | more
        reply = json.loads(handle("play", json.dumps(request)))
        return self.ask(**request) if reply.get("resend") else reply

    def do(self, verb=None, **command):
        reply = self.ask(command={"type": verb, **command})
        if "events" in reply:
            self.log, self.cursor = self.log[: self.cursor] + reply["events"], reply["cursor"]
            self.token = str(next(TOKENS))
        return reply
