"""printkit in a browser: one Flask app, which is served on loopback or run by Pyodide."""
