"""The commands beside `check`."""
