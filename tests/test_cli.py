import json
import subprocess
import sys

import pytest

from farstride.cli import commands as cli
from farstride.games import calculator_ids


def run(capsys, *words):
    status = cli.main(words)
    return status, *capsys.readouterr()


def batch(data):
    done = subprocess.run(
        [sys.executable, "-m", "farstride", "batch"], input=data, capture_output=True, check=True
    )
    assert done.stderr == b""
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_list_names_every_calculator(capsys):
    assert [line.split()[0] for line in run(capsys, "list")[1].splitlines()] == calculator_ids()


def test_calc_shows_the_answer_and_its_working(capsys):
    status, out, _ = run(capsys, "calc", "li.travel", "mode=horse", "mountain=yes", "vegetation=dense")
    assert status == 0
    assert "7.5 li a day" in out
    assert "75 less 90% in all" in out


def test_calc_takes_dice_rulings_lists_and_options_in_any_order(capsys):
    def values(*words):
        return json.loads(run(capsys, "calc", *words)[1])["values"]

    assert (
        values("bx.encounter", "--json", "party_aware=1", "monsters_aware=1", "dice.distance=3,1,6,2")[
            "yards"
        ]
        == 120
    )
    assert (
        values("bx.travel", "terrain=swamp", "--json", "road=y", "ruling.road=multiplies")["miles_per_day"]
        == 18
    )
    assert values("bx.party", 'members=[{"coins": 700}]', "--json")["base_rate"] == 60
    assert "total" in values("hunters.fall", "--seed", "7", "--json")


def test_help_comes_from_the_inputs(capsys):
    assert "0..10000 m" in run(capsys, "calc", "hunters.fall", "--help")[1]


@pytest.mark.parametrize("words", [["height=-1"], ["height"], ["height=1", "height=2"], ["height=[1"]])
def test_bad_input_names_its_field(capsys, words):
    status, out, err = run(capsys, "calc", "hunters.fall", *words)
    assert (status, out) == (2, "")
    assert err.startswith("farstride: height: ")
    assert json.loads(run(capsys, "calc", "hunters.fall", "--json", *words)[1])["error"]["field"] == "height"


def test_batch_goes_on_after_any_bad_line():
    good = b'{"calculator": "bx.travel"}'
    bad = [
        b"{",
        b"[]",
        b"\xff\x00",
        b"[" * 100_000,
        b"1" * 9000,
        b'{"seed": 1, "seed": 2}',
        b" " + b"x" * cli.LONGEST_LINE,
    ]
    replies = batch(b"\n".join([good, *bad, b"", good]))
    assert ["error" in reply for reply in replies] == [False, *[True] * len(bad), False]
    assert replies[-1]["values"]["miles_per_day"] == 24


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_batch_reads_files_as_windows_saves_them(encoding):
    line = '{"calculator": "bx.party", "inputs": {"members": [{"name": "Mezek č. 1"}]}}\r\n'
    assert [reply["values"]["slowest"] for reply in batch((line * 2).encode(encoding))] == ["Mezek č. 1"] * 2


@pytest.mark.parametrize("words", [["serve"], ["site", "out"]])
def test_the_site_commands_say_when_their_extra_is_missing(capsys, monkeypatch, words):
    monkeypatch.setattr(cli, "find_spec", lambda name: None)
    status, _, err = run(capsys, *words)
    assert status == 1
    assert "`site` extra" in err


def test_a_table_whose_first_row_starts_with_dice_is_not_taken_for_json(capsys):
    assert cli.main(["calc", "li.roll", "text=[d6] crows\nAn owl"]) == 0
    assert "An owl" in capsys.readouterr().out
