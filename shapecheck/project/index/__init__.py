"""Which files there are, and what each one can import."""
