"""Runs inside Pyodide at build time: finds which modules a first answer imports, and compiles everything.

It writes `/work/baked.zip`, with `stdlib/` (needed to start), `extras/` (fetched on demand) and `app/`.
That has `core/`, a folder for each game, and `more/`: all else that is not a game's own, fetched on demand.
"""

import marshal
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

STDLIB = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
LATER = ("csv", "difflib", "html", "random", "yaml", "pyodide.http", "encodings.idna", "xml.parsers.expat")
"""The modules that only errors, YAML, tables, forecasts and map files import. So are all of micropip's."""
ON_DEMAND = ("roll",)
"""The calculators that are left out of their games' bundles, since they import much that no other does."""
OPTIONAL = ("ssl.py", "bz2.py", "lzma.py", "compression/")
"""The standard modules that are imported at start if they are there, and done without if they are not."""
SITECUSTOMIZE = b"import gc; gc.disable()"
"""Starting up makes little garbage. The page turns the collector on again afterwards."""
NEEDED: dict[str, set[str]] = {}
"""The package's modules that starting needs (`core`), and those that each game's calculators add."""
SHELF: list[str] = []
"""The games that are packs. Each has a bundle of its own, with the code of `custom`."""
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def answer_everything() -> set[str]:
    sys.path.insert(0, "/work/py")
    SHELF.extend(import_module("farstride.games.shelf").shelf_keys())
    for game in (*import_module("farstride.games").GAMES, *SHELF):
        for name in _ours():
            del sys.modules[name]
        import_module("farstride.bridge.dispatch")
        NEEDED["core"] = _ours()
        for calculator in import_module("farstride.games").load_game(game).calculators:
            if game in SHELF and calculator != "travel":
                continue  # a shelf game's journeys need its whole day, which is fetched when they are asked for
            for seed in () if calculator in ON_DEMAND else (None, 1):
                import_module("farstride").calculate({"calculator": f"{game}.{calculator}", "seed": seed})
        NEEDED[game] = _ours() - NEEDED["core"]
    return _imported()


def _ours() -> set[str]:
    return {name for name in sys.modules if name.partition(".")[0] == "farstride"}


def _imported() -> set[str]:
    files = [
        getattr(getattr(module, "__spec__", None), "origin", None) for module in list(sys.modules.values())
    ]
    return {
        file.removeprefix(f"{STDLIB}/") for file in files if isinstance(file, str) and file.startswith(STDLIB)
    }


def bake(at_start: set[str]) -> None:
    for name in LATER:
        import_module(name)
    at_start = {name for name in at_start if not name.startswith(OPTIONAL)}
    later = _imported() - at_start
    with zipfile.ZipFile(STDLIB) as stdlib, zipfile.ZipFile("/work/baked.zip", "w") as baked:
        for folder, names in (("stdlib", at_start), ("extras", later)):
            for name in sorted(names & set(stdlib.namelist())):
                baked.writestr(f"{folder}/{name}c", _compiled(stdlib.read(name), name))
        baked.writestr("stdlib/sitecustomize.pyc", _compiled(SITECUSTOMIZE, "sitecustomize.py"))
        for path in sorted(Path("/work/py").rglob("*.py")):
            name = path.relative_to("/work/py").as_posix()
            code = _compiled(path.read_bytes(), name)
            for bundle in _bundles_of(name):
                baked.writestr(f"app/{bundle}/{name}c", code)


def _bundles_of(file: str) -> list[str]:
    """The bundles that one of the package's files goes in."""
    match file.split("/"):
        case ["farstride", "games", _beside_the_games]:
            return ["core"]  # the worker takes any module that is missing from `games` for a game
        case ["farstride", "games", game, *_within]:
            return [game, *SHELF] if game == "custom" else [game]
    module = file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    bundles = [bundle for bundle, modules in NEEDED.items() if module in modules]
    return bundles if bundles == ["core"] else [*bundles, "more"]


def _compiled(source: bytes, name: str) -> bytes:
    optimize = 0 if name.startswith("_pyodide/") else 2  # Pyodide reads its own docstrings as it starts
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)
