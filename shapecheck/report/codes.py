"""The codes that findings carry. `explanations.md` says what each means."""

ERRORS = (
    "broadcast",
    "matmul",
    "conv",
    "pool",
    "reshape",
    "concat",
    "index",
    "slice",
    "axis",
    "unpack",
    "einsum",
    "linalg",
    "layer",
    "loss",
    "data",
    "dtype",
    "device",
    "contract",
    "assert",
)
WARNINGS = ("silent-broadcast", "sizes-coincide", "empty-slice", "shape-comment", "unused-ignore")
CODES = ERRORS + WARNINGS
OFF_BY_DEFAULT = frozenset({"shape-comment"})
EVERY_CODE = "all"


def suggestion(word: str, choices: tuple[str, ...]) -> str:
    """The end of a message about a misspelt word."""
    import difflib

    close = difflib.get_close_matches(word, choices, n=1)
    return f"did you mean '{close[0]}'?" if close else f"choose from {', '.join(choices)}"


def unknown_code(word: str) -> str:
    return f"unknown code '{word}'; {suggestion(word, CODES)}"
