"""Puts the whole site together, as files in memory.

index.html, <game>/…/index.html   the pages; each names the release that it belongs to
app/<release>/                    scripts, styles, page data, licences and the rules package
manual/                           the pages of docs/ that are for users
runtime/                          Pyodide and wheels, which outlast releases
sw.js, embed.js, manifest, icons  at addresses that never change
preview.png                       the picture beside a link, if the site's address is known
"""

import gzip
import hashlib
import json
from collections.abc import Mapping

from farstride.engine.records import Json
from farstride.engine.resources import folder
from farstride.engine.text.catalogs import LOCALES
from farstride.engine.text.languages import language
from farstride.engine.text.texts import LANGUAGES
from farstride_site.archives import Files, digest, read_folder
from farstride_site.bundles import bundle_names
from farstride_site.doc_pages import doc_pages
from farstride_site.documents import PREVIEW, compact, document
from farstride_site.downloads import ESBUILD, FRAUNCES, UQR, npm_files
from farstride_site.licences import licence_files
from farstride_site.node import made_by_node
from farstride_site.pages import page_data, saves, site_packs
from farstride_site.runtime import build_runtime
from farstride_site.texts import split_catalog

FONTS = {f"fonts/{part}.woff2": f"files/fraunces-{part}-600-normal.woff2" for part in ("latin", "latin-ext")}
LAYERS = "css/layers.css"
"""The stylesheet that puts the others in order, and so has to come first."""
STYLESHEETS = {"css": "css/app.css", "css/later": "css/more.css", "css/last": "css/last.css"}
"""The file that each folder of styles is joined into."""
EXAMPLE_URL = "https://example.org/farstride/"
"""The address that the wiki's gadget and template are written with. The site's own takes its place."""
NOT_OFFLINE = ("404.html", PREVIEW)
RELEASE_MARK = b'/** @type {Release} */ (JSON.parse("{}"))'
"""The text in `web/sw.js` that is replaced with its release's list of files."""


def build_site(
    public_url: str | None = None, club: Mapping[str, str] | None = None, *, borrowed: bool = False
) -> Files:
    """Every file of the site, by its path.

    `public_url` is where it will be published, and `club` has the packs that are on for every visitor, by game.
    `borrowed` is for an address that other programs use too: the offline copy then gives way to them.
    """
    web = read_folder(folder("web"))
    runtime = build_runtime(site_packs(club).values())
    scripts = {name: content for name, content in web.items() if name.startswith("js/")}
    bundles = bundle_names(scripts)
    app = _minified(scripts | _joined_styles(web), bundles)
    fixed = {name.removeprefix("root/"): content for name, content in web.items() if name.startswith("root/")}
    for name in ("mediawiki/gadget.js", "mediawiki/template.txt"):
        fixed[name] = fixed[name].replace(EXAMPLE_URL.encode(), (public_url or EXAMPLE_URL).encode())
    fixed["404.html"] = fixed["404.html"].replace(b'href="/"', f'href="{public_url or "/"}"'.encode())
    if not public_url:
        del fixed[PREVIEW]
    app |= runtime.app | _third_party_files() | licence_files(runtime.config["lock"]["info"]["python"])

    pages = {code: page_data(language(code), club) for code in LANGUAGES}
    for code in LANGUAGES:
        app |= {
            f"pages/{code}/{route}page.json": compact(page).encode() for route, page in pages[code].items()
        }
    for code in LANGUAGES[1:]:
        app |= {name: compact(share).encode() for name, share in split_catalog(code).items()}

    languages = {code: locale.name for code, locale in LOCALES.items()}
    site: Json = {"url": public_url, "languages": languages, "saves": saves(), "runtime": runtime.config}
    docs = read_folder(folder("docs"))
    release = digest(web | docs | app | {"site": compact(site).encode()})
    site["app"] = f"app/{release}/"
    template = web["page.html"].decode()
    files = {
        f"{route}index.html": document(template, page, site, scripts, bundles)
        for route, page in pages["en"].items()
    }
    files |= {f"app/{release}/{name}": content for name, content in app.items()} | runtime.lasting | fixed
    files |= doc_pages(docs, web["manual.html"].decode(), site["app"])
    return files | {"sw.js": _service_worker(web["sw.js"], release, files, borrowed)}


def _joined_styles(web: Files) -> Files:
    names = sorted((name for name in web if name.startswith("css/")), key=lambda name: name != LAYERS)
    return {
        joined: b"\n".join(web[name] for name in names if name.rpartition("/")[0] == source)
        for source, joined in STYLESHEETS.items()
    }


def _minified(sources: Files, bundles: Mapping[str, str]) -> Files:
    """These scripts and stylesheets, bundled and minified with esbuild."""
    esbuild = npm_files(ESBUILD, ["esbuild.wasm", "esm/browser.js"])
    work = {"esbuild.wasm": esbuild["esbuild.wasm"], "esbuild.mjs": esbuild["esm/browser.js"]}
    work["sources.json"] = json.dumps({name: content.decode() for name, content in sources.items()}).encode()
    work["bundles.json"] = json.dumps(bundles).encode()
    shrunk = made_by_node("Minifying scripts and styles", ["shrink.mjs"], work, "shrunk.json")
    return {name: text.encode() for name, text in json.loads(shrunk.read_bytes()).items()}


def _third_party_files() -> Files:
    """The display font and the QR code library, from their pinned packages."""
    fraunces = npm_files(FRAUNCES, FONTS.values())
    uqr = npm_files(UQR, ["dist/index.mjs"])["dist/index.mjs"]
    return {name: fraunces[source] for name, source in FONTS.items()} | {"vendor/uqr.js": uqr}


def _service_worker(source: bytes, release: str, files: Files, borrowed: bool) -> bytes:
    """The script that keeps the site offline, with the path and hash of each file that it is to store."""
    hashes = {
        name: hashlib.sha256(gzip.decompress(content) if name.endswith(".bin") else content).hexdigest()[:16]
        for name, content in files.items()
        if name not in NOT_OFFLINE
    }
    assert RELEASE_MARK in source
    return source.replace(
        RELEASE_MARK, compact({"id": release, "borrowed": borrowed, "files": hashes}).encode()
    )
