"""The command lines with which a project starts its scripts. No shell is started: they are read as text."""
