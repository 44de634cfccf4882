"""What to tap on the pad of the table's own dice, so that a day of B/X goes one way or another."""

LOST, ON_COURSE, QUIET = ["1"], ["6"], ["6"]
AMBUSH = ["1", "2", "4", "3", "4", "4"]
"""The faces for monsters that surprise the party at 30 yards, and for their reaction."""
CLOUDS, STAG = ["4", "4"], [AMBUSH[0], "6", "2", *AMBUSH[1:]]
"""The example map has weather, and says what is met."""
