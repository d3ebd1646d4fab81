"""Features from things that are not tables."""
