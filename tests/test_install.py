"""The package works when it is installed away from the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
from urllib.request import urlopen

import pytest
from uv import find_uv_bin

from farstride.cli import commands as cli
from tests.worked import ROOT

pytestmark = pytest.mark.slow


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def built_wheel(folder):
    run(find_uv_bin(), "build", "--quiet", "--out-dir", folder, ROOT, cwd=folder)  # by way of an sdist
    return next(folder.glob("*.whl")).as_uri()


def git_url(folder):
    """A repository of the working tree as it is now."""
    shutil.copytree(
        ROOT, folder / "repo", ignore=shutil.ignore_patterns(".*", "node_modules", "dist", "__pycache__")
    )
    for command in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "All"],
    ):
        run("git", *command, cwd=folder / "repo")
    return f"git+{(folder / 'repo').as_uri()}"


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_calc_and_serve(source, tmp_path):
    uv, url = find_uv_bin(), source(tmp_path)
    run(uv, "venv", "--quiet", "--python", sys.executable, "env", cwd=tmp_path)
    farstride = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin") / "farstride"

    run(uv, "pip", "install", "--quiet", "--python", "env", f"farstride @ {url}", cwd=tmp_path)
    assert (
        json.loads(run(farstride, "calc", "bx.travel", "--json", cwd=tmp_path))["values"]["miles_per_day"]
        == 24
    )
    assert (
        "`site` extra"
        in subprocess.run([farstride, "serve"], capture_output=True, text=True, check=False).stderr
    )

    run(uv, "pip", "install", "--quiet", "--python", "env", f"farstride[site] @ {url}", cwd=tmp_path)
    with subprocess.Popen(
        [farstride, "serve", "--port", "0"], cwd=tmp_path, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            page = urlopen(f"{address}li/travel").read().decode()
            assert '"li_per_day":45' in page
            assert urlopen(address + re.search(r'"wasm":"([^"]+)"', page)[1]).read(4) == b"\0asm"
            licence = address + re.search(r'"app":"([^"]+)"', page)[1] + "licences/farstride.txt"
            assert b"MIT License" in urlopen(licence).read()
        finally:
            server.terminate()


def test_site_replaces_its_own_files_and_no_others(tmp_path, capsys):
    (tmp_path / "CNAME").write_text("example.org")
    assert cli.main(["site", str(tmp_path)]) == 0
    assert cli.main(["site", str(tmp_path), "--url", "https://example.org"]) == 0
    assert len(list((tmp_path / "app").iterdir())) == 1
    assert (tmp_path / "CNAME").read_text() == "example.org"

    (tmp_path / "blog").mkdir()
    (tmp_path / "blog/index.html").write_text("mine")
    assert cli.main(["site", str(tmp_path / "blog")]) == 1
    assert "would be lost" in capsys.readouterr().err
    assert [path.read_text() for path in (tmp_path / "blog").iterdir()] == ["mine"]
