"""What the page calls in Pyodide: `dispatch` takes every request, and hands it to the module for its subject."""
