"""Python for the browser: Pyodide, a trimmed standard library, and the rules package, all as bytecode."""

import base64
import gzip
import hashlib
import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import farstride
from farstride.engine.records import Json
from farstride.engine.rulebook.sources import read_data, read_document
from farstride.games import load_game
from farstride.games.shelf import SHELF, shelf_keys
from farstride.maps.formats.files import EXAMPLE, example_text
from farstride.travel.example import EXAMPLE_DAY
from farstride_site.archives import Files, bundled, digest, read_folder, unzipped, zipped
from farstride_site.downloads import MICROPIP, PYODIDE, PYYAML, fetch, npm_files
from farstride_site.node import made_by_node
from farstride_site.pages import ALL_GAMES

PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
NOT_IN_THE_BROWSER = ("cli/", "__main__.py", "engine/text/po.py")
MICROPIP_WHEEL = f"micropip-{MICROPIP.version}-py3-none-any.whl"
PYYAML_WHEEL = f"pyyaml-{PYYAML.version}-py3-none-any.whl"


class Runtime(NamedTuple):
    lasting: Files
    """Under `runtime/`. Each path changes only when its content does, so a new release can keep them."""
    app: Files
    """Inside the release's own folder."""
    config: Json
    """What the worker needs to know to load them."""


def build_runtime(packs: Iterable[str]) -> Runtime:
    pyodide = npm_files(PYODIDE, PYODIDE_FILES)
    wheels = {MICROPIP_WHEEL: fetch(MICROPIP).read_bytes(), PYYAML_WHEEL: _pure_pyyaml()}
    tables = {
        f"{game}.json": json.dumps(load_game(game).data, separators=(",", ":")).encode() for game in ALL_GAMES
    }
    lists = {"maps": read_data("maps"), EXAMPLE_DAY: read_data(EXAMPLE_DAY), SHELF: shelf_keys()}
    shared = {
        f"{name}.json": json.dumps(data, separators=(",", ":")).encode() for name, data in lists.items()
    }
    shared |= {f"examples/{EXAMPLE}": example_text().encode()}
    baked = _baked(pyodide, wheels, tables | shared)
    stdlib, extras, package = (_inside(part, baked) for part in ("stdlib/", "extras/", "app/"))

    home = f"runtime/pyodide-{PYODIDE.version}"
    # Some hosts don't know `.mjs`, and a module served as plain text is refused. Some would
    # unpack a `.gz` on the way, so bundles are `.bin`.
    named = {
        "loader": (f"{home}/pyodide.js", pyodide["pyodide.mjs"]),
        "engine": (f"{home}/pyodide.asm.js", pyodide["pyodide.asm.mjs"]),
        "wasm": (f"{home}/pyodide.asm.wasm", pyodide["pyodide.asm.wasm"]),
        "stdlib": (f"runtime/stdlib-{digest(stdlib)}.bin", bundled(stdlib)),
        "extras": (f"runtime/extras-{digest(extras)}.bin", bundled(extras)),
        "micropip": (f"runtime/{MICROPIP_WHEEL}", wheels[MICROPIP_WHEEL]),
        "pyyaml": (f"runtime/{PYYAML_WHEEL}", wheels[PYYAML_WHEEL]),
    }
    app = {f"py/{name}": content for name, content in tables.items()}
    app |= {f"py/{part}.bin": bundled(_inside(f"{part}/", package)) for part in ("core", "more", *ALL_GAMES)}
    shared["packs.json"] = json.dumps({text: read_document(text).data for text in packs}).encode()
    app["py/shared.json"] = json.dumps({name: content.decode() for name, content in shared.items()}).encode()
    config: Json = {role: path for role, (path, _content) in named.items()}
    config["bytes"] = len(named["wasm"][1]) + len(gzip.decompress(named["stdlib"][1]))
    config["games"] = ALL_GAMES
    config["lock"] = {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}}
    return Runtime(dict(named.values()), app, config)


def _inside(folder: str, files: Files) -> Files:
    return {name.removeprefix(folder): content for name, content in files.items() if name.startswith(folder)}


def _pure_pyyaml() -> bytes:
    """PyYAML publishes only platform wheels. Without its optional C extension, one of them is pure Python."""
    info = f"pyyaml-{PYYAML.version}.dist-info"
    files = {
        name: data for name, data in unzipped(fetch(PYYAML)).items() if not name.endswith((".so", "RECORD"))
    }
    files[f"{info}/WHEEL"] = (
        b"Wheel-Version: 1.0\nGenerator: farstride\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    )
    record = [
        f"{name},sha256={base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip('=')},{len(data)}"
        for name, data in files.items()
    ]
    files[f"{info}/RECORD"] = "\n".join([*record, f"{info}/RECORD,,\n"]).encode()
    return zipped(files)


def _baked(pyodide: Files, wheels: Files, tables: Files) -> Files:
    """Runs `bake.py` in Pyodide under Node, since bytecode must come from the Python that will load it."""
    sources = read_folder(Path(farstride.__file__).parent, "*.py")
    work = {
        f"py/farstride/{name}": code
        for name, code in sources.items()
        if not name.startswith(NOT_IN_THE_BROWSER)
    }
    work |= {f"data/{name}": content for name, content in tables.items()}
    work |= {f"pyodide/{name}": content for name, content in pyodide.items()}
    work |= wheels | {"bake.py": Path(__file__).with_name("bake.py").read_bytes()}
    script = ["bake.mjs", MICROPIP_WHEEL, PYYAML_WHEEL]
    return unzipped(made_by_node("Compiling Python for the browser", script, work, "baked.zip"))
