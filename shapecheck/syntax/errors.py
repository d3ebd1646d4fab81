"""What is raised for a file that cannot be read as Python."""


class SourceError(Exception):
    """A file cannot be parsed, or is past a limit."""

    def __init__(self, message: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(message)
        self.message, self.line, self.column = message, line, column
