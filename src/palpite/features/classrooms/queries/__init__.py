"""The SQL of rooms, seats and classes."""
