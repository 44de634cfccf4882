"""Finds the folders that travel with the package."""

from functools import cache
from pathlib import Path


@cache
def folder(name: str) -> Path:
    """The path of `data`, `web` or `docs`: in an installed package, or two levels up in a checkout or the browser."""
    package = Path(__file__).resolve().parents[1]
    return package / name if (package / name).is_dir() else package.parents[1] / name
