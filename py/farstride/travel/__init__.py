"""Journeys: how days add up. Knows a game only through the stretches that it is handed."""
