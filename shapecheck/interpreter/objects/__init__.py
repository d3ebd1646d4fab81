"""Attributes, calls, classes and free arguments."""
