"""Dice, odds, input fields, steps, tables and messages. Knows no game."""
