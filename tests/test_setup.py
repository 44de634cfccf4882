"""`run.py` making its own environment. No registry is asked: uv is a stand-in in a folder of wheels."""

import os
import runpy
import shutil
import subprocess
import sys
import venv

import pytest

from farstride_site.archives import zipped
from tests.worked import ROOT


@pytest.fixture
def script(tmp_path):
    return shutil.copy(ROOT / "run.py", tmp_path)


def write_stand_in_uv(folder, version):
    info = f"uv-{version}.dist-info"
    files = {
        "uv.py": b"import sys\ndef main(): print('uv', *sys.argv[1:])",
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: uv\nVersion: {version}\n".encode(),
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/entry_points.txt": b"[console_scripts]\nuv = uv:main\n",
        f"{info}/RECORD": b"",
    }
    (folder / f"uv-{version}-py3-none-any.whl").write_bytes(zipped(files))


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows gets a copy of the interpreter")
def test_a_failed_set_up_says_why_and_the_next_run_starts_afresh(script, tmp_path):
    def run():
        offline = os.environ | {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path)}
        return subprocess.run(
            [sys.executable, script], env=offline, capture_output=True, text=True, check=False
        )

    failed = run()
    assert failed.returncode == 1
    assert "No matching distribution" in failed.stderr
    assert "Setting up in" in failed.stderr

    (home,) = (tmp_path / ".tools").iterdir()
    for name in ("python", "uv"):  # as a copied interpreter and an interrupted install leave them
        (home / "bin" / name).unlink(missing_ok=True)
        (home / "bin" / name).touch(0o755)
    write_stand_in_uv(tmp_path, home.name.removeprefix("uv-"))
    assert "farstride serve --open" in run().stdout
    assert (home / "bin/python").is_symlink()
    assert run().stderr == ""


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (subprocess.CalledProcessError(-6, "ensurepip", b"dyld: Library not loaded\n"), "Library not loaded"),
        (PermissionError(13, "Permission denied"), "Permission denied"),
    ],
)
def test_the_cause_is_shown_when_a_stand_in_for_venv_fails(script, monkeypatch, error, cause):
    def create(*args, **options):
        raise error

    monkeypatch.setattr(venv, "create", create)
    with pytest.raises(SystemExit, match=cause):
        runpy.run_path(script)["main"]()


@pytest.mark.parametrize(("words", "programs"), [([], ["python", "pytest"]), (["--quick"], ["pytest"])])
def test_only_the_full_tests_install_a_browser(script, monkeypatch, words, programs):
    main, commands = runpy.run_path(script)["main"], []
    monkeypatch.setitem(main.__globals__, "run", lambda *command: commands.append(command))
    main("test", *words)
    assert [command[0] for command in commands] == programs
    assert ("--quick" in commands[-1]) == bool(words)
