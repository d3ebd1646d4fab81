"""Operators, items, iteration and truth."""
