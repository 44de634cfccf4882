"""What all the tests share: seeded examples, and the `--quick` form."""

import gc
from pathlib import Path

from hypothesis import HealthCheck, is_hypothesis_test, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

BROWSER_TESTS = Path(__file__).with_name("browser")
QUICK_DIVISOR = 5
"""The quick form gives each property test this many times fewer examples."""


def pytest_addoption(parser):
    parser.addoption(
        "--quick", action="store_true", help="no browser, nothing marked slow, and fewer examples"
    )


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "slow: it installs, builds the site or repeats a long test, so --quick leaves it out"
    )
    config.addinivalue_line("markers", "first_visit: Python starts with no snapshot, and fetches its parts")


def pytest_ignore_collect(collection_path, config):
    return True if config.getoption("quick") and collection_path == BROWSER_TESTS else None


def pytest_collection_modifyitems(config, items):
    if not config.getoption("quick"):
        return
    config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("slow")])
    items[:] = [item for item in items if not item.get_closest_marker("slow")]
    for test in {item.function for item in items if is_hypothesis_test(item.function) and not item.cls}:
        # A profile can't override a test's own `@settings`, and Hypothesis has no public way to.
        test._hypothesis_internal_use_settings = fewer_examples(test._hypothesis_internal_use_settings)
    for machine in {item.cls for item in items if isinstance(getattr(item.cls, "settings", None), settings)}:
        machine.settings = fewer_examples(machine.settings)


def fewer_examples(full):
    return settings(full, max_examples=-(-full.max_examples // QUICK_DIVISOR))


def pytest_collection_finish():
    # Left alone, the collector takes a fifth of the time, most of it in going over what was imported.
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)
