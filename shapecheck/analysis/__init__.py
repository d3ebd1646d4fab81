"""Scenarios: finding them, running them, and grading what they find."""
