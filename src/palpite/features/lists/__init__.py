"""A player's library of word lists, and the table editor."""
