"""Finds a Chromium to drive. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def on_path():
    return next(filter(None, map(shutil.which, NAMES)), None)


def install():
    if (
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False).returncode
        == 0
    ):
        return
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        sys.exit("Playwright could not download Chromium. Install it, so that `chromium` is on PATH.")
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    subprocess.run(["apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium"], check=True)


if __name__ == "__main__" and not on_path():
    install()
