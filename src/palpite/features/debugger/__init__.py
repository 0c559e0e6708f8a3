"""Cesar's pages, and the processes that host its machines."""
