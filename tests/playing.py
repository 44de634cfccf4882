"""An expedition in a game whose day is data, played through the public call."""

from farstride import play_expedition


class Trek:
    def __init__(self, game, pack=None, calculator="journey", **inputs):
        self.game, self.log = game, []
        self.do(None, calculator=f"{game}.{calculator}", inputs=inputs, pack=pack)

    def do(self, verb, answers=(), **command):
        """`answers` are given in turn to whatever is asked of the table, which is then listed in `asked`."""
        command, waiting, self.asked = {"type": verb, "answers": {}, **command}, list(answers), []
        while "ask" in (reply := self.ask(command=command)):
            self.asked.append(reply["ask"])
            command["answers"][reply["ask"]["name"]] = waiting.pop(0)
        assert not waiting
        assert "view" in reply, reply
        self.log += reply["events"]
        return self

    def ask(self, **more):
        return play_expedition({"game": self.game, "log": self.log, "entries": 99} | more)

    @property
    def counts(self):
        return {tile["name"]: tile["exact"] for tile in self.ask()["view"]["tiles"]}

    def has(self, **wanted):
        counts = self.counts
        assert {name: counts.get(name, "0") for name in wanted} == {k: str(v) for k, v in wanted.items()}, (
            counts
        )
        return self

    def today(self, audience="referee"):
        return next(entry for entry in self.ask(audience=audience)["journal"] if "title" in entry)

    @property
    def targets(self):
        return [ask["text"] for ask in self.asked]

    @property
    def offered(self):
        return [action["command"]["type"] for action in self.ask()["view"]["controls"]["actions"]]
