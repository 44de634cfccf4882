"""Makes a test's visit a return visit, which starts in a third of the time.

The app makes one real snapshot. Storing that in each test's profile would cost most of the gain, so the worker is
given a stand-in for the browser's cache, which asks the host for it.
"""

import json

from tests.browser.app import App
from tests.browser.host import Host

READ_BACK = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const response = await cache.match((await cache.keys())[0]);
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: "snapshot" }).click();
    return Object.fromEntries(response.headers);
}"""
NO_ROOM = "if (navigator.storage) navigator.storage.estimate = async () => ({ quota: 200e6, usage: 0 })"
CACHE_STAND_IN = b'caches.match = () => fetch("/snapshot");'
NOTE_IT = """if (location.href.startsWith(ROOT)) try {
    const name = `farstride:${new URL(ROOT).pathname}:snapshot`;
    const key = `${ROOT}${APP}snapshot?${encodeURIComponent(navigator.userAgent)}`;
    localStorage[name] ??= JSON.stringify({ key, status: "kept", failures: 0 });
} catch {}"""


def made_snapshot(browser, site):
    """Its bytes and its headers."""
    host = Host()
    with browser.new_context(service_workers="block") as context:
        app = App(context.new_page(), host.publish(site)).open("about/")
        app.call("js/python/snapshot-maker.js", "keepSnapshot")
        with app.page.expect_download() as waiting:
            headers = app.page.evaluate(READ_BACK)
        content = waiting.value.path().read_bytes()
    host.stop()
    return content, headers


def come_back(app, host, snapshot):
    (worker,) = (name for name in host.files if name.endswith("js/python/worker.js"))
    host.files[worker] = CACHE_STAND_IN + host.files[worker]
    host.files["snapshot"], host.headers["snapshot"] = snapshot
    release = (host.url + worker).removeprefix(app.root).removesuffix("js/python/worker.js")
    app.page.context.add_init_script(
        NOTE_IT.replace("ROOT", json.dumps(app.root)).replace("APP", json.dumps(release))
    )
