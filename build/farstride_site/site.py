"""Puts the whole site together, as files in memory.

index.html, <game>/…/index.html   the pages; each names the release that it belongs to
app/<release>/                    scripts, styles, page data and the rules package
runtime/                          Pyodide and wheels, which outlast releases
sw.js, embed.js, manifest, icons  at addresses that never change
"""

import hashlib
import re
from collections.abc import Mapping

from farstride.engine.messages import language
from farstride.engine.resources import folder
from farstride_site.archives import Files, digest, read_folder
from farstride_site.documents import compact, document
from farstride_site.downloads import FRAUNCES, UQR, npm_files
from farstride_site.pages import page_data, saves, site_packs
from farstride_site.runtime import build_runtime
from farstride_site.texts import compiled_catalogs, page_catalog

FONTS = {f"fonts/{part}.woff2": f"files/fraunces-{part}-600-normal.woff2" for part in ("latin", "latin-ext")}
JSDOC = re.compile(rb"^ */\*\*(?:(?!\*/).)*\*/\r?\n", re.MULTILINE | re.DOTALL)
"""Doc comments on lines of their own. They are a large share of what a first visit would fetch."""
EXAMPLE_URL = "https://example.org/farstride/"
RELEASE_MARK = b'/** @type {Release} */ (JSON.parse("{}"))'
"""Where `web/sw.js` takes its release's list of files."""


def build_site(public_url: str | None = None, club: Mapping[str, str] | None = None) -> Files:
    """`club` has the packs that are on for every visitor, by game."""
    web = read_folder(folder("web"))
    runtime = build_runtime(site_packs(club).values())
    app = {name: JSDOC.sub(b"", content) for name, content in web.items() if name.startswith("js/")}
    app["css/app.css"] = b"\n".join(content for name, content in web.items() if name.startswith("css/"))
    fixed = {name.removeprefix("root/"): content for name, content in web.items() if name.startswith("root/")}
    for name in ("mediawiki/gadget.js", "mediawiki/template.txt"):
        fixed[name] = fixed[name].replace(EXAMPLE_URL.encode(), (public_url or EXAMPLE_URL).encode())
    fixed["404.html"] = fixed["404.html"].replace(b'href="/"', f'href="{public_url or "/"}"'.encode())
    app |= runtime.app | _vendored()

    catalogs = compiled_catalogs()
    languages = list(dict.fromkeys(["en", *catalogs]))
    pages = {code: page_data(language(code), club) for code in languages}
    for code in languages:
        app |= {
            f"pages/{code}/{route}page.json": compact(page).encode() for route, page in pages[code].items()
        }
    for code, compiled in catalogs.items():
        app |= {
            f"py/{code}.mo": compiled,
            f"pages/{code}/texts.json": compact(page_catalog(compiled)).encode(),
        }

    site = {"url": public_url, "languages": languages, "saves": saves(), "runtime": runtime.config}
    release = digest(web | app | {"site": compact(site).encode()})
    site["app"] = f"app/{release}/"
    template = web["page.html"].decode()
    files = {f"{route}index.html": document(template, page, site, app) for route, page in pages["en"].items()}
    files |= {f"app/{release}/{name}": content for name, content in app.items()} | runtime.lasting | fixed
    return files | {"sw.js": _service_worker(web["sw.js"], release, files)}


def _vendored() -> Files:
    fraunces = npm_files(FRAUNCES, [*FONTS.values(), "LICENSE"])
    uqr = npm_files(UQR, ["dist/index.mjs", "LICENSE"])
    return {name: fraunces[source] for name, source in FONTS.items()} | {
        "fonts/LICENSE.txt": fraunces["LICENSE"],
        "vendor/uqr.js": uqr["dist/index.mjs"],
        "vendor/uqr-LICENSE.txt": uqr["LICENSE"],
    }


def _service_worker(source: bytes, release: str, files: Files) -> bytes:
    hashes = {
        name: hashlib.sha256(content).hexdigest()[:16]
        for name, content in files.items()
        if name != "404.html"
    }
    assert RELEASE_MARK in source
    return source.replace(RELEASE_MARK, compact({"id": release, "files": hashes}).encode())
