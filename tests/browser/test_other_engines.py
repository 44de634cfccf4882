"""A live answer in Firefox and in WebKit, the engine of every iPhone.

Neither is driven: a page of ours holds the app in a frame, uses it, and reports back to the host.
"""

import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

from tests.browser.app import require

DRIVER = b"""<!doctype html><meta charset="utf-8"><iframe width="360" height="700"></iframe><script type="module">
const frame = document.querySelector("iframe");
const find = async (selector) => {
  while (!frame.contentDocument?.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 50));
  return frame.contentDocument.querySelector(selector);
};
frame.src = "club/tools/li/travel/?mode=horse&mountain=true&vegetation=dense";
await fetch(`report?${(await find("[data-value=li_per_day]")).textContent}`);
// A stand-in for WebKitGTK, which can't say how much room it has and so would get no snapshot. Safari 17 can.
frame.contentWindow.navigator.storage ??= { estimate: async () => ({ quota: 1e9, usage: 0 }) };
(await find("[name=mode][value=camel]")).click();
await fetch(`report?${(await find("[data-value=li_per_day]")).textContent}`);
(await find("[aria-label=Share]")).click();
await find(".qr");
await find(".offline-note .icon");
const note = () => JSON.parse(localStorage["farstride:/club/tools/:snapshot"] ?? "{}");
while (note().status !== "kept" && !note().failures) await new Promise((resolve) => setTimeout(resolve, 50));
await new Promise((resolve) => {
  frame.onload = resolve;
  frame.src = "club/tools/li/travel/?pack=extends: li%0Amode: {walk: 40}";
});
const { textContent } = await find("[data-value=li_per_day]");
await fetch(`report?${textContent}, snapshot ${frame.contentDocument.documentElement.hasAttribute("data-snapshot")}`);
await fetch("report?done");
</script>"""


def firefox(folder, url):
    require("firefox-esr")
    quiet = (
        "app.update.enabled",
        "network.captive-portal-service.enabled",
        "network.connectivity-service.enabled",
    )
    (folder / "user.js").write_text("".join(f'user_pref("{name}", false);' for name in quiet))
    return ["firefox-esr", "--headless", "--no-remote", "--profile", folder, url]


def webkit(folder, url):
    browsers = list(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
    require("xvfb-run", str(browsers[0]) if browsers else "MiniBrowser")
    return ["xvfb-run", "--auto-servernum", browsers[0], url]


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_an_answer_a_change_the_share_panel_offline_and_a_return_visit(engine, host, site, tmp_path):
    host.publish(site)
    host.files["index.html"] = DRIVER
    command, environment = engine(tmp_path, host.url), os.environ | {"HOME": str(tmp_path)}
    with subprocess.Popen(command, env=environment, start_new_session=True) as browser:
        try:
            deadline = time.monotonic() + 150
            while "/report?done" not in host.log and browser.poll() is None and time.monotonic() < deadline:
                time.sleep(0.2)
        finally:
            os.killpg(browser.pid, signal.SIGKILL)
    reports = [path.partition("?")[2].replace("%20", " ") for path in host.log if path.startswith("/report")]
    assert reports == ["7.5 li a day", "7 li a day", "40 li a day, snapshot true", "done"]
