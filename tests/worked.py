"""The worked cases in `cases/`, as requests."""

from pathlib import Path

import yaml

ROOT = Path(__file__).parents[1]
CASES = [
    case
    for file in sorted((ROOT / "tests/cases").glob("*.yaml"))
    for case in yaml.safe_load(file.read_text("utf-8"))
]
PARTS = {
    "ask": "calculator",
    "inputs": "inputs",
    "dice": "dice",
    "seed": "seed",
    "switch": "rulings",
    "pack": "pack",
}


def request_of(case):
    return {part: case[key] for key, part in PARTS.items() if key in case}
