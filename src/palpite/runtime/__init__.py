"""Threads and processes that keep heavy work away from players. Nothing here knows a game."""
