"""Getting a result for each file."""
