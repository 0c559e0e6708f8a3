"""What happens around a game: dealing it, saving it and taking its moves."""
