"""The site's own Pyodide, with its trimmed standard library, against CPython."""

import pytest

from farstride import InputError, calculate
from tests.campaigns import Referee
from tests.strategies import FORMS, PACKS
from tests.worked import CASES, request_of

pytestmark = pytest.mark.first_visit


def test_every_case_gives_the_same_reply(app):
    app.open().wait_for_python()
    requests = [request_of(case) for case in CASES]
    requests += [{"calculator": name, "seed": 5, "lang": "fi", "pack": PACKS.get(name)} for name in FORMS]
    for request in requests:
        reply = app.call(
            "js/python/client.js", "askPython", "answer", request["calculator"].split(".")[0], request
        )
        try:
            expected = calculate(request)
        except InputError as error:
            assert reply["errors"][0] == error.as_json()  # noqa: PT017
        else:
            expected["inputs"].pop("map", None)
            assert reply["answer"] == expected


def test_micropip_installs_pyyaml_from_the_site_only_when_asked(app, host):
    app.open("li/travel/?mode=horse").shows("li_per_day", 75)
    fetched = " ".join(host.log)
    assert not [name for name in (".whl", "extras-", "bx.bin", "dozen.bin", "hunters.bin") if name in fetched]
    app.go("custom/travel/?pace=fast")  # the site's own pack was read when it was built
    app.shows("per_day", 30)
    assert not [path for path in host.log if ".whl" in path]
    app.go("li/travel/?pack=extends: li%0Amode: {walk: 40}")
    app.shows("li_per_day", 40)
    assert sum(path.endswith(".whl") for path in host.log) == 2


IPAD_STAND_IN = b"""
Object.defineProperty(navigator, "platform", { value: "MacIntel" });
self.compiled = [];
const { compile, Module } = WebAssembly;
WebAssembly.compile = (code) => (compiled.push(code), compile(code));
WebAssembly.Module = new Proxy(Module, { construct: (_, [code]) => (compiled.push(code), new Module(code)) });
"""
"""Runs first in the worker. Like Safari on an iPad, it says that it is a Mac. It notes what is compiled."""


@pytest.mark.parametrize(("touch_points", "risky"), [(5, 0), (0, 2)], ids=["iPad", "Mac"])
def test_a_stand_in_for_an_ipad_is_spared_the_modules_that_crash_ios(app, host, touch_points, risky):
    (worker,) = (name for name in host.files if name.endswith("python/worker.js"))
    host.files[worker] = IPAD_STAND_IN + host.files[worker]
    app.page.add_init_script(
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
    )
    app.open("bx/travel/?forced=true").shows("miles_per_day", 36)
    modules = app.page.workers[0].evaluate("() => compiled.map((code) => new TextDecoder().decode(code))")
    assert sum("JsvError_Check" in code or "trampoline_call" in code for code in modules) == risky


def test_a_long_campaign_is_forgotten_without_overflowing_the_stack(app):
    """Python keeps its last few readings, so it takes several other logs to push the long one out."""
    long = Referee().log.events + [{"type": "look", "seen": ""}] * 8000
    others = [Referee(to=f"01{row:02}").log.events for row in range(1, 7)]
    app.open("bx/travel/").wait_for_python()
    for token, log in enumerate([long, *others]):
        request = {"game": "bx", "kind": "hexcrawl", "token": str(token), "log": log, "cursor": len(log)}
        reply = app.call("js/python/client.js", "askPython", "play", "bx", request | {"audience": "players"})
        assert reply["view"]["status"] == "0510"
