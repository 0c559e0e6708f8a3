"""What every page shares: who is asking, guards, rendering, workers, and the base template."""
