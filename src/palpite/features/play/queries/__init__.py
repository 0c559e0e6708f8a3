"""The SQL of games."""
