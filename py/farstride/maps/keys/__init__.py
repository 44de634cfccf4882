"""A map's key: what is in each hex, and the files that referees keep it in."""
