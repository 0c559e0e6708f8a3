"""Listening for requests, and the addresses at which the server can be reached."""
