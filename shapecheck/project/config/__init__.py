"""Settings and environments."""
