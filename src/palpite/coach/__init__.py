"""The solver, and the coach that reviews games and gives hints. Only this package uses NumPy."""
