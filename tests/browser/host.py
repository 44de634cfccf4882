"""A static host for tests: it keeps a log, and can be told to misbehave."""

import threading
from http import HTTPStatus

from farstride_site.server import Handler, SiteServer

PREFIX = "club/tools/"


class FaultyHandler(Handler):
    def do_GET(self):
        self.server.log.append(self.path)
        fault = next((fault for part, fault in self.server.faults.items() if part in self.path), None)
        if self.server.stopped.is_set() or fault == "drop":
            self.close_connection = True
        elif fault == "stall":
            self.server.stopped.wait(120)
        elif fault == "error":
            self.reply(HTTPStatus.SERVICE_UNAVAILABLE, b"", {})
        else:
            super().do_GET()

    def headers_for(self, name):
        # Nothing may come from the browser's HTTP cache, or it could pass for working offline.
        headers = super().headers_for(name) | {"Cache-Control": "no-store"}
        return headers | next((more for end, more in self.server.headers.items() if name.endswith(end)), {})


class Host(SiteServer):
    def __init__(self, files=(), handler=FaultyHandler, port=0):
        super().__init__(dict(files), port, handler)
        self.log, self.faults, self.headers = [], {}, {}
        self.stopped = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def publish(self, site, prefix=PREFIX):
        """Replaces what is under the prefix, and returns its address."""
        kept = {name: content for name, content in self.files.items() if not name.startswith(prefix)}
        self.files = kept | {prefix + name: content for name, content in site.items()}
        return self.url + prefix

    def stop(self):
        if not self.stopped.is_set():
            self.stopped.set()
            self.shutdown()
            self.server_close()
