"""Logs that a release wrote, with the facts that it showed of them at every cursor.

`saves/version-1-logs.json.gz` was recorded by running this file with the Python of release 96b2721:

    path/to/release/.venv/bin/python tests/frozen.py

A fact is what happened, apart from how it is worded.
"""

import gzip
import json
import random
import re
from itertools import count
from pathlib import Path

FILE = Path(__file__).with_name("saves") / "version-1-logs.json.gz"
FORECASTS = ("days_left", "left_today")
"""These look ahead, so they follow today's tables."""
HAPPENINGS = (
    "Monsters",
    "The party finds",
    "The hunters",
    "goes hungry",
    "go hungry",
    "Fatigued",
    "has ended",
)
DISTANCE = re.compile(r"([0-9.]+) (?:miles?|km|li)\b")
HEX = re.compile(r"\b[0-9]{4}\b")


def facts(kind, game, reply):
    view = reply["view"]
    if kind == "table":
        return _table_facts(view, reply["journal"])
    counts = {tile["name"]: tile["exact"] for tile in view["tiles"]}
    if (
        game == "bx" or kind == "hexcrawl"
    ):  # the release counted no rest days, nor a way that a step had begun
        counts.pop("days_left", None)
    marks = view.get("map") or {}
    return {
        "day": view["day"],
        "counts": counts,
        "timers": [[timer["name"], timer["text"]] for timer in view["timers"]],
        "pins": [pin["at"] for pin in (view.get("strip") or {}).get("pins", [])],
        "map": {name: marks.get(name) for name in ("party", "believed", "trail", "path", "strayed")},
        "days": [_day_facts(entry) for entry in reply["journal"] if entry.get("title")],
        "entries": sorted(
            [entry["day"], entry["text"], bool(entry.get("secret"))]
            for entry in reply["journal"]
            if not entry.get("title")
        ),
    }


def _day_facts(entry):
    distance = float(found[1]) if (found := DISTANCE.search(entry["text"])) else 0
    secrets = " ".join(entry.get("secrets", []))
    return {
        "day": entry["day"],
        "distance": distance,
        "doing": re.findall(r"\b(?:rest|hunting|forced|foraging|stays)\b", entry["text"]),
        "happenings": [line for line in entry["lines"] if any(word in line for word in HAPPENINGS)],
        "rolls": [roll for roll in entry.get("rolls", []) if "guided" not in roll],
        "lost": bool(distance) and "Lost" in secrets,
        "ended_in": HEX.findall(" ".join(entry.get("remarks", [])))[-1:],
        "really_in": re.findall(r"really in ([0-9]+)", secrets) or re.findall(r"Really in: (\w+)", secrets),
    }


def _table_facts(view, journal):
    figure_facts = ("number", "name", "hit_points", "playing", "piece", "to_edge")
    figures = [one for party in view["parties"] for one in party["figures"]]
    return {
        "round": [view["round"], view["ended"]],
        "layout": view["layout"],
        "figures": [[one[name] for name in figure_facts] for one in figures],
        "pieces": [[one["number"], one["tile"], one["burning"]] for one in view["pieces"]],
        "entries": [[entry["text"], *entry.get("lines", [])] for entry in journal],
    }


def load():
    return json.loads(gzip.decompress(FILE.read_bytes()))


# The recording. It plays at random, with what the release's own views offer.

SNOW = "name: Snow\nextends: {game}\nconditions: {{snow: 1/2}}\n"
LAND = "\n".join(
    f"{x:02}{y:02} {('grass', 'forest', 'hills', 'swamp', 'grass', 'mountain', 'desert')[(x * 3 + y * y) % 7]}"
    for x in range(1, 8)
    for y in range(1, 9)
)
LAND += '\n0605 lake\n0303 "Old Mill"\n0101-0104 road\n0401-0406 trail'
LEGS = {
    "hunters": lambda pick: {"land": pick(["highway", "hills", "wild"]), "distance_km": pick([14.5, 30, 70])},
    "li": lambda pick: {
        "mode": pick(["walk", "horse"]),
        "hills": pick([True, False]),
        "distance_li": pick([45, 50, 120]),
        "river_li": pick([0, 0, 0.5, 1, 2]),
    },
    "bx": lambda pick: {
        "terrain": pick(["clear", "forest", "swamp", "desert", "mountains"]),
        "road": pick([False, False, True]),
        "distance_miles": pick([14.5, 24, 60]),
        "name": pick(["", "", "North trail"]),
    },
}


def _start(kind, game, pick):
    if kind == "table":
        return {"layout": {"field": pick(["plain", "mud"]), "pieces": "rapids.B2,quicksand.A1,thorn_bush.C3"}}
    start = {"pack": pick([None, None, SNOW.format(game=game)])}
    inputs = {"unit": pick(["km", "miles", "li"])}
    if game == "bx":
        inputs |= {"forage": pick([True, False]), "forced": pick(["never", "never", "last_day", "always"])}
        start["rulings"] = {"road": pick(["replaces", "multiplies"])}
    if kind == "hexcrawl":
        ends = {"from": "0202", "to": pick(["", "0707", "0404"]), "via": pick(["", "0303", "0202 0305 0305"])}
        return start | {"inputs": inputs | ends | {"map": LAND}}
    if game == "bx" and pick([True, False, False, False]):
        return start | {"calculator": "bx.party", "inputs": {"members": [{"coins": 500}, {"mount": "mule"}]}}
    legs = [LEGS[game](pick) for _leg in range(pick([1, 2, 4]))]
    return start | {"calculator": f"{game}.journey", "inputs": inputs | {"legs": legs}}


def _commands_in(value):
    if isinstance(value, dict):
        yield from (value[name] for name in ("command", "end") if value.get(name))
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _commands_in(part)


def _offered(kind, view, pick):
    commands = list(_commands_in(view))
    if kind == "table":
        commands += [{"type": one} for one in ("draw", "draw", "new_round", "end")]
        commands += [{"type": "add_figures", "side": side} for side in (0, 1)]
        for figure in (one for party in view["parties"] for one in party["figures"]):
            own = {"figure": figure["number"]}
            commands += [own | {"type": "test", "test": test["test"]} for test in figure["tests"] * 2]
            commands += [own | {"type": "enter", "piece": piece["number"]} for piece in view["pieces"]]
            commands.append(own | {"type": "hit_points", "by": -1})
        return pick(commands) | {"anyway": True}
    commands += [one for one in commands if one["type"] in ("overrule", "found")] * 2
    commands += [{"type": "go", "hex": f"{x:02}{y:02}"} for x, y in view.get("map", {}).get("near", [])]
    course = (view["course"] or {}).get("values")
    if course is not None:
        course |= pick([{}, {}, {}, {"follow": False, "terrain": "hills"}, {"follow": True}])
        course |= pick(
            [{}, {}, {"astray": True, "really": "jungle"}, {"guided": False}, {"conditions": "snow"}]
        )
    return pick(commands) | {"course": course}


def _filled(form, pick):
    choices = {
        "text": ["Tracks by the ford", "Mezek kulhá"],
        "secret": [True, False],
        "name": ["Blessing", "Curse"],
        "days": [1, 3],
        "rations": [3, 20, 100],
        "along": [0, 14.5, 45, 50],
        "hex": ["0303", "0707", "0102", "0504"],
        "lost": [True, False],
        "fed": [0, 10],
        "encounters": [[], [{"party_surprised": True}]],
        "members": [[{"rate": 90}], [{"coins": 300}, {"mount": "camel"}]],
        "distance": [form["values"].get("distance"), 10],
    }
    asked = [field["name"] for field in form["fields"] if not field.get("fixed")]
    return form["values"] | {name: pick(choices[name]) for name in asked if name in choices}


def _recorded(handle, kind, game, seed):
    pick, log, tokens = random.Random(seed).choice, [], count()

    def ask(**more):
        request = {"kind": kind, "game": game, "token": next(tokens), "log": log, "cursor": len(log)}
        return json.loads(handle("logbook", json.dumps(request | {"entries": 999} | more)))

    log += ask(command=_start(kind, game, pick))["events"]
    for turn in range(30):
        command = _offered(kind, ask()["view"], pick) | {"seed": seed * 100 + turn}
        if "form" in (reply := ask(command=command)):
            reply = ask(command=command | {"values": _filled(reply["form"], pick)})
        log += reply.get("events", [])
    # The cursors that undo and redo stop at.
    cursors = [at for at in range(1, len(log) + 1) if at == len(log) or not log[at].get("joined")]
    audiences = ("referee",) if kind == "table" else ("referee", "players")
    shown = [
        {"cursor": at}
        | {who: facts(kind, game, ask(cursor=at, players=who == "players")) for who in audiences}
        for at in cursors
    ]
    return {"kind": kind, "game": game, "log": log, "shown": shown}


if __name__ == "__main__":
    from farstride.page import handle

    kinds = [
        (kind, game) for kind in ("expedition", "hexcrawl") for game in ("bx", "bx", "bx", "hunters", "li")
    ]
    plays = [_recorded(handle, *one, seed) for seed, one in enumerate([*kinds, ("table", "dozen")] * 8)]
    FILE.write_bytes(gzip.compress(json.dumps(plays, separators=(",", ":")).encode(), mtime=0))
