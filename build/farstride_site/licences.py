"""The licence texts of everything that the site carries, as the files that its About page links.

A text comes from the pinned download that it belongs to. Those that no download has are in `notices/`.
"""

from pathlib import Path
from string import Template

from farstride.engine.resources import folder
from farstride_site.archives import Files, read_folder, unzipped
from farstride_site.downloads import FRAUNCES, MICROPIP, PYODIDE, PYYAML, UQR, fetch, npm_files

RULE = "=" * 78


def licence_files(python_version: str) -> Files:
    notices = read_folder(Path(__file__).with_name("notices"))
    versions = {"python": python_version, "pyodide": PYODIDE.version, "micropip": MICROPIP.version}

    def preface(name: str) -> bytes:
        return Template(notices[f"prefaces/{name}.txt"].decode()).substitute(versions).encode()

    micropip = unzipped(fetch(MICROPIP))
    mpl = micropip[
        f"micropip-{MICROPIP.version}.dist-info/licenses/LICENSE"
    ]  # Pyodide's download has no copy
    packaging = [micropip[f"micropip/_vendored/packaging/LICENSE{end}"] for end in ("", ".APACHE", ".BSD")]
    pyyaml = unzipped(fetch(PYYAML))[f"pyyaml-{PYYAML.version}.dist-info/licenses/LICENSE"]
    texts = {
        "farstride": [(folder("web").parent / "LICENSE").read_bytes()],
        "pyodide": [preface("pyodide"), mpl, notices["pyodide-parts.txt"]],
        "cpython": [preface("cpython"), notices["cpython.txt"], notices["cpython-parts.txt"]],
        "emscripten": [notices["emscripten.txt"]],
        "libraries": [notices["libraries.txt"]],
        "micropip": [preface("micropip"), mpl, *packaging, notices["mousebender.txt"]],
        "pyyaml": [preface("pyyaml"), pyyaml],
    }
    for name, pin in {"uqr": UQR, "fraunces": FRAUNCES}.items():
        texts[name] = [npm_files(pin, ["LICENSE"])["LICENSE"]]
    return {f"licences/{name}.txt": _joined(parts) for name, parts in texts.items()}


def _joined(parts: list[bytes]) -> bytes:
    """With a byte order mark, which tells a browser the encoding where a host doesn't."""
    return (f"\n\n{RULE}\n\n".join(part.decode().rstrip() for part in parts) + "\n").encode("utf-8-sig")
