"""The site's own Pyodide, with its trimmed standard library, against CPython."""

from farstride import InputError, calculate
from tests.strategies import FORMS, PACKS
from tests.worked import CASES, request_of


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
