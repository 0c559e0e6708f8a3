"""Turning templates and static files into what the browser gets."""
