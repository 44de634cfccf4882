"""The pages of `docs/` as HTML, so that the app has its manual offline."""

import re
from html import escape
from string import Template

from markdown_it import MarkdownIt
from markdown_it.token import Token

from farstride_site.archives import Files

MARKDOWN = MarkdownIt("commonmark").enable("table")
FOR_MAINTAINERS = ("architecture.md", "contributing.md", "performance.md", "screenshot.png")
LINK = re.compile(r'<a href="([^"#]*)(#[^"]*)?">(.*?)</a>', re.DOTALL)


def doc_pages(docs: Files, template: str, app: str) -> Files:
    """The files under `manual/`. `app` is the folder of the release, which has their styles."""
    docs = {name: content for name, content in docs.items() if name not in FOR_MAINTAINERS}
    files = {name: content for name, content in docs.items() if not name.endswith(".md")}
    for name in docs.keys() - files.keys():
        tokens = MARKDOWN.parse(docs[name].decode())
        title, *_others = _anchor_headings(tokens)
        body = _with_links(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}), docs)
        # What may scroll sideways has to be reachable by keyboard.
        body = re.sub("<(table|pre)>", r'<\1 tabindex="0">', body)
        page = Template(template).substitute(title=escape(title), app=f"../{app}", body=body)
        files[name.removesuffix(".md") + ".html"] = page.encode()
    return {f"manual/{name}": content for name, content in sorted(files.items())}


def _anchor_headings(tokens: list[Token]) -> list[str]:
    """Gives each heading the id that GitHub would, and returns their texts."""
    headings = [
        (token, tokens[at + 1].content) for at, token in enumerate(tokens) if token.type == "heading_open"
    ]
    for token, text in headings:
        token.attrSet("id", re.sub(r"[^\w\- ]", "", text.lower()).replace(" ", "-"))
    return [text for _token, text in headings]


def _with_links(html: str, docs: Files) -> str:
    """A link to a file of the project that the site doesn't have is left as its words."""

    def relinked(link: re.Match[str]) -> str:
        path, anchor, words = link.groups("")
        if path in docs:
            return f'<a href="{path.removesuffix(".md")}.html{anchor}">{words}</a>'
        return link[0] if not path or "://" in path else words

    return LINK.sub(relinked, html)
