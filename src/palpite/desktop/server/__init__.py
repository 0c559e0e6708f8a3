"""The window that stands in for the server's console."""
