"""The Cesar teaching computer: its machine, its assembler and the hangman that runs on it."""
