"""Prints every figure as a Markdown table. The exit status is 1 if any is over its limit."""

import argparse
import os
import platform

from playwright.sync_api import sync_playwright

from benchmarks import calculators, campaigns, journeys, map_files, maps, visits
from benchmarks.stage import Stage
from tests.browser.chromium import on_path

PARTS = {
    "start": visits.first_visits,
    "hosts": visits.other_hosts,
    "return": visits.return_visits,
    "answers": calculators.answers,
    "forecasts": journeys.forecasts,
    "expeditions": journeys.expeditions,
    "campaigns": campaigns.campaigns,
    "shelf-forecasts": journeys.shelf_forecasts,
    "shelf-turns": journeys.shelf_turns,
    "routes": maps.routes,
    "pictures": maps.pictures,
    "map-files": map_files.opening,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="run.py bench", description=__doc__)
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--only", choices=PARTS, nargs="+")
    args = parser.parse_args()
    over = False
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=on_path())
        stage = Stage(browser)
        print(
            f"Chromium {browser.version}, {os.cpu_count()} cores, {platform.machine()}, {args.rounds} rounds\n"
        )
        print("| Measure | Result | Limit |\n|---|---|---|")
        for part in map(PARTS.__getitem__, args.only or PARTS):
            for name, value, unit, limit in part(stage, args.rounds):
                missed = limit is not None and value > limit
                over |= missed
                shown = f"{value:.0f}" if value >= 100 else f"{value:.3g}"
                print(f"| {name} | {shown} {unit} | {limit or ''}{' (over)' * missed} |", flush=True)
    return int(over)


raise SystemExit(main())
