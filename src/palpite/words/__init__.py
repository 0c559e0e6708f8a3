"""Letters, entries, word lists, the glossary and the dictionaries."""
