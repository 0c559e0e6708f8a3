"""Playing on the server: practice and daily games, challenges, moves, hints and statistics."""
