"""A companion for a whole game of Dozen Die. It remembers; the rules are the calculators' own."""

from farstride.games.dozen import GAME
from farstride.games.dozen.table.play import TablePlay

COMPANION = TablePlay(GAME)
