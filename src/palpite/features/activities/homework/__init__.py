"""Homework that comes back as result codes in a chat, with no server between the two ends.

Worker processes and the site run `codes` and `results`, so those import no web or database code.
"""
