"""Calculators: running a rule, and writing its values and working as an answer."""
