"""Modules, imports and variables."""
