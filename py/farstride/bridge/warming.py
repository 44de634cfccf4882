"""Does ahead of time what any visit might wait for, so that a snapshot of Python's memory has it done."""

import gc
import sys
import zipfile
from importlib import import_module

from farstride.api import calculate
from farstride.bridge.dispatch import settle
from farstride.games import calculator_ids


def warm_up(lang: str) -> None:
    """Imports every module of the package, after which its zips are not needed, and has each calculator answer once."""
    for archive in [path for path in sys.path if path.startswith("/app/")]:
        with zipfile.ZipFile(archive) as zipped:
            files = [name for name in zipped.namelist() if name.startswith("farstride/")]
        for file in files:
            import_module(file.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))
    for calculator in calculator_ids():
        calculate({"calculator": calculator, "lang": lang})
    gc.collect()
    settle()
