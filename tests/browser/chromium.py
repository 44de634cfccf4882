"""Finds a Chromium to drive. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
HEADLESS_SHELL = "chromium-headless-shell"
"""The same engine without the browser's own window, which costs more than a second to make for each test."""


def on_path(headless=False):
    names = (HEADLESS_SHELL, *NAMES) if headless else NAMES
    return next(filter(None, map(shutil.which, names)), None)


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
