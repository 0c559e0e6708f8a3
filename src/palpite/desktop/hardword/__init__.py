"""Hardword in a window."""
