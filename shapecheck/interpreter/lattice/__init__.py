"""What can be said of a value that differs between paths."""
