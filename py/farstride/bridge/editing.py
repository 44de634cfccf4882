"""The page's edits of a pack by form."""

from typing import TYPE_CHECKING

from farstride.editing.forms import form_at, removed, saved
from farstride.editing.starting import started, starting_form
from farstride.editing.template import bare_pack
from farstride.engine.rulebook.printed import OWN_GAME
from farstride.engine.text.names import as_mapping
from farstride.engine.text.texts import Language, Text
from farstride.games import load_game
from farstride.games.shelf import shelf_keys

if TYPE_CHECKING:
    from farstride.messages.packs import Edited, EditRequest


def edit_reply(request: "EditRequest", say: Language) -> "Edited":
    game, action = load_game(request["game"]), request["action"]
    values, path = dict(as_mapping(request.get("values", {}), "values")), tuple(request["path"].split("."))
    if path == ("new",):
        keys = shelf_keys() if game.key == OWN_GAME else ()
        shelf = {key: Text(load_game(key).data["about"]["name"], {}) for key in keys}
        form = starting_form(game, shelf, bool(request["pack"]), say)
        if action == "open":
            return {"form": form}
        key, text = started(game, form, values, request["pack"], say)
        game = load_game(key)
    else:
        pack = request["pack"] or bare_pack(game, say)
        if action == "open":
            return {"form": form_at(game, pack, path, say)}
        text = saved(game, pack, path, values, say) if action == "save" else removed(game, pack, path, say)
    return {"pack": text, "game": game.key, "name": say(game.book_with(text).house.name)}
