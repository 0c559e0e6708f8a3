import sys

# `make test-windows` runs these, once it has built the ZIP.
collect_ignore_glob = [] if sys.platform == "win32" else ["test_*.py"]
