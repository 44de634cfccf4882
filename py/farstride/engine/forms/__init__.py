"""Inputs, each declared once: how they are read, and how they describe themselves."""
