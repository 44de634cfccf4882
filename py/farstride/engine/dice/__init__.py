"""Dice, and the odds of what they show."""
