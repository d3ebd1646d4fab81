"""Files, lowered sources and the cache."""
