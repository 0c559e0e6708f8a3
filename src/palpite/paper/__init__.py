"""A word list on paper. `printout.py` turns it into HTML, which a browser prints on A4."""
