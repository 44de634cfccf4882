"""The command line."""

from farstride.cli.commands import main

__all__ = ["main"]
