import sys

from benchmarks.map_files import SET_UP as OPENING
from benchmarks.maps import SET_UP
from tests import map_files, maps


def test_the_route_benchmarks_script_still_fits_the_package(monkeypatch):
    """It is a text for the browser, which no linter reads."""
    monkeypatch.setitem(sys.modules, "maps", maps)
    names = {}
    exec(SET_UP.format(side=20), names)
    path = names["network"].path(*names["ends"])
    assert (path[0], path[-1]) == ((1, 1), (20, 20))


def test_the_map_file_benchmarks_script_still_fits_the_package(monkeypatch):
    monkeypatch.setitem(sys.modules, "map_files", map_files)
    names = {}
    exec(OPENING.format(sides=(4,)), names)
    assert [names["opened"](*key) for key in names["requests"]] == [0] * 6
