"""Measures the built site in Chromium, side by side with bare Pyodide. See docs/performance.md."""
