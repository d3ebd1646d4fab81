"""Running IR: dispatch, paths, repetition, findings, and what unseen code can do."""
