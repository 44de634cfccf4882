import sys

from benchmarks.maps import SET_UP
from tests import maps


def test_the_route_benchmarks_script_still_fits_the_package(monkeypatch):
    """It is a text for the browser, which no linter reads."""
    monkeypatch.setitem(sys.modules, "maps", maps)
    names = {}
    exec(SET_UP.format(side=20), names)
    path = names["network"].path(*names["ends"])
    assert (path[0], path[-1]) == ((1, 1), (20, 20))
