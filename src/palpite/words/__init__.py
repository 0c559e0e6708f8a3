"""Letters, entries, the glossary and the dictionaries."""
