"""Fills in the HTML template for one page."""

import json
from collections.abc import Mapping
from html import escape
from string import Template

from farstride.engine.records import Json
from farstride_site.archives import Files
from farstride_site.bundles import MAIN, WITH_A_PLAN, imported_by

PREVIEW = "preview.png"


def compact(data: object) -> str:
    """JSON that is also safe inside a script element."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def document(template: str, page: Json, site: Json, scripts: Files, bundles: Mapping[str, str]) -> bytes:
    root = "../" * page["route"].count("/") or "./"
    base = root + site["app"]
    names = (page["title"], page.get("game", {}).get("name"), "Farstride")
    entries = [MAIN, f"js/views/{page['view']}.js"]
    if page.get("form", {}).get("plan"):
        entries += WITH_A_PLAN
    if page.get("form", {}).get("on_map"):
        entries += WITH_A_PLAN[1:]
    # Preloading them spares a round trip for each level of imports.
    modules = dict.fromkeys(bundles[name] for name in imported_by(entries, scripts))
    filled = Template(template).substitute(
        root=root,
        app=base,
        route=page["route"],
        languages=" ".join(site["languages"]),
        game=page.get("game", {}).get("key", ""),
        title=escape(" · ".join(dict.fromkeys(filter(None, names)))),
        description=escape(page["description"]),
        preview=_preview_tags(site["url"]) if site["url"] else "",
        preloads="\n".join(f'<link rel="modulepreload" href="{base}{name}">' for name in modules),
        site=compact(site | {"root": root}),
        page=compact(page),
    )
    return filled.encode()


def _preview_tags(public_url: str) -> str:
    """There is no `og:url`: a preview that leads there would drop the inputs in a link's query."""
    properties = {
        "type": "website",
        "image": public_url + PREVIEW,
        "image:width": "1200",
        "image:height": "630",
        "image:alt": "Farstride",
    }
    tags = [f'<meta property="og:{name}" content="{escape(value)}">' for name, value in properties.items()]
    return "".join(f"\n{tag}" for tag in [*tags, '<meta name="twitter:card" content="summary_large_image">'])
