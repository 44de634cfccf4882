"""Movement, terrain and travel at the tabletop: how far, how long, what to roll, and the odds."""

from farstride.api import calculate, describe, play_expedition
from farstride.engine.text.errors import InputError

__all__ = ["InputError", "calculate", "describe", "play_expedition"]
