"""Real wikis from Debian's packages, each set up in a folder of its own, and texts that try their markup."""

import socket
import subprocess
import time
from contextlib import contextmanager
from html.parser import HTMLParser
from pathlib import Path

from tests.browser.app import BUNDLES

MEDIAWIKI = "/usr/share/mediawiki"
DOKUWIKI = "/usr/share/dokuwiki"

AWKWARD = [
    "a | b || c !! d ^ e",
    "<b>x</b> &amp; <script>alert(1)</script>",
    "[[Page]] [x](y) {{Template}} ![i](j)",
    "''a'' **b** //c// __d__ `e` ~~f~~ ~~~~",
    "* 33% %%g%% </nowiki> ((h)) \\\\ :-) 2x3",
    "# __NOTOC__ == i == http://example.org www.example.org a@example.org",
    "1. 'quoted' \"twice\" -- ...",
    "- :::",
]


def awkward_document(app, dialect):
    """Each awkward text as a title, a paragraph, a list item and a table cell."""
    blocks = [*({"title": t} for t in AWKWARD), *({"text": t} for t in AWKWARD), {"list": AWKWARD}]
    blocks.append({"head": AWKWARD[:2], "rows": [AWKWARD[at : at + 2] for at in range(2, len(AWKWARD), 2)]})
    return app.open("about/").page.evaluate(
        """async ([root, module, blocks, dialect]) => {
            const app = root + JSON.parse(document.getElementById("site").textContent).app;
            const markup = await import(app + module);
            return markup.write(blocks, markup[dialect]);
        }""",
        [app.root, BUNDLES["js/share/markup.js"], blocks, dialect],
    )


def texts_of(html):
    """The runs of text between tags. Any markup that got through would split or change one."""
    texts = []
    parser = HTMLParser()
    parser.handle_data = lambda text: texts.append(" ".join(text.split()))
    parser.feed(html)
    parser.close()
    return [text for text in texts if text]


def php(*words, text=""):
    return subprocess.run(
        ["php", *map(str, words)], input=text, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def dokuwiki_html(text):
    script = f"""define('DOKU_INC', '{DOKUWIKI}/'); define('NOSESSION', 1); require DOKU_INC . 'inc/init.php';
        echo p_render('xhtml', p_get_instructions(stream_get_contents(STDIN)), $info);"""
    return php("-d", "display_errors=0", "-d", "log_errors=0", "-r", script, text=text)


class MediaWiki:
    def __init__(self, folder: Path):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://localhost:{self.port}"
        self.settings = folder / "LocalSettings.php"
        self.environment = ["env", f"MW_CONFIG_FILE={self.settings}"]
        options = {
            "dbtype": "sqlite",
            "dbpath": folder,
            "confpath": folder,
            "server": self.url,
            "scriptpath": "",
        }
        options |= {"pass": "a throwaway test password", "extensions": "Gadgets"}
        self._run("install", *(f"--{name}={value}" for name, value in options.items()), "Test", "Admin")

    def _run(self, script, *words, text=""):
        command = [*self.environment, "php", f"{MEDIAWIKI}/maintenance/{script}.php", *words]
        return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout

    def save(self, title, text):
        self._run("edit", "--user=Admin", title, text=text)

    def html(self, text):
        return self._run("parse", text=text)

    @contextmanager
    def serving(self):
        command = [*self.environment, "php", "-S", f"127.0.0.1:{self.port}", "-t", MEDIAWIKI]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as server:
            try:
                for _try in range(100):
                    with socket.socket() as probe:
                        if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                            break
                    time.sleep(0.1)
                yield
            finally:
                server.terminate()
