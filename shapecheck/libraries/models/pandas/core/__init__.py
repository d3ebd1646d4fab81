"""The classes and functions of pandas."""
