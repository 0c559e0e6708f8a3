"""A list with a game and its options, to be played with no server. The site runs this too."""
