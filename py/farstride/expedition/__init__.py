"""Runs a journey day by day, in any game, along a plan or on a map.

Where the party is (`position.py`, `on_hexes.py`) and what a day does (`procedure.py`) know nothing of each other.
`turn.py` makes events from a command, `events.py` makes the state from events, and `audience.py` says who may see what.
"""
