"""A pack, edited as the page edits it."""

from farstride.bridge.editing import edit_reply
from farstride.bridge.packs import pack_reply
from farstride.engine.text.texts import ENGLISH
from farstride.games import load_game


class Editor:
    def __init__(self, game="bx", text=None, say=ENGLISH):
        self.game, self.text, self.say = game, text, say

    def _ask(self, action, path, values=None):
        request = {
            "game": self.game,
            "pack": self.text,
            "action": action,
            "path": path,
            "values": values or {},
        }
        reply = edit_reply(request, self.say)
        self.game, self.text = reply.get("game", self.game), reply.get("pack", self.text)
        return reply

    def form(self, path):
        return self._ask("open", path)["form"]

    def shown(self, path):
        return {field["name"]: field["default"] for field in self.form(path)["fields"]}

    def save(self, path, /, **values):
        self._ask("save", path, values)
        return self

    def remove(self, path):
        self._ask("remove", path)
        return self

    @property
    def book(self):
        return load_game(self.game).book_with(self.text)

    @property
    def checked(self):
        return pack_reply({"pack": self.text}, self.say)

    @property
    def changes(self):
        return [(one["what"], one["before"], one["after"]) for one in self.checked["changes"]]
