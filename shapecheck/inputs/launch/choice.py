"""The order in which to try a script's launch lines, when there may be too many to try them all."""

from __future__ import annotations

import itertools
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence

from .lines import Launch

Setting = tuple[str, str]  # an option and its value
_FILE = "<file>"
_MOST_OPTIONS = 48  # of one line, that are compared in pairs


def in_order_of_promise(launches: Sequence[Launch], preferred: Container[str]) -> list[Launch]:
    """Each different line once. By turns: the one that selects most new code, and the one most like a slip.

    The lines in the `preferred` files come first.
    """
    distinct: dict[object, Launch] = {}
    for launch in sorted(launches, key=lambda launch: launch.file not in preferred):
        distinct.setdefault(tuple(word.text for word in launch.arguments), launch)
    lines = list(distinct.values())
    settings = [_settings(line) for line in lines]
    odd_first = _by_oddness(settings)
    order: list[int] = []
    for is_preferred in (True, False):
        group = {
            at: settings[at] for at, line in enumerate(lines) if (line.file in preferred) == is_preferred
        }
        order += itertools.chain(*zip(_by_novelty(group), filter(group.__contains__, odd_first)))
    return [lines[index] for index in dict.fromkeys(order)]


def _settings(launch: Launch) -> dict[str, str]:
    """A line's options, roughly: this only orders the search, and does not know the script's parser."""
    settings, option = {_FILE: launch.file}, ""
    for word in launch.arguments:
        name, equals, value = word.text.partition("=")
        if equals or name.startswith("-"):
            option = name
            settings[option] = value
        else:
            settings[option] = f"{settings.get(option, '')} {word.text}".lstrip()
    return settings


def _by_novelty(lines: dict[int, dict[str, str]]) -> Iterator[int]:
    """Names choose code and numbers only size it, so names count for more, as does what many lines use."""
    uses = Counter(setting for line in lines.values() for setting in line.items() if setting[0] != _FILE)
    worth = {setting: count * (1 if _is_number(setting[1]) else 10) for setting, count in uses.items()}
    holders = defaultdict(list)
    for index, line in lines.items():
        for setting in line.items():
            holders[setting].append(index)
    scores = {index: sum(worth.get(s, 0) for s in line.items()) for index, line in lines.items()}
    while scores:
        best = max(scores, key=scores.__getitem__)
        yield best
        del scores[best]
        for setting in lines[best].items():
            covered = worth.pop(setting, 0)
            for index in scores.keys() & holders[setting] if covered else ():
                scores[index] -= covered


def _by_oddness(lines: list[dict[str, str]]) -> list[int]:
    """A slip breaks a habit: where `--inputs 7` always comes with `--outputs 7`, one line says 21."""
    values: defaultdict[tuple[Setting, str], Counter[str]] = defaultdict(Counter)
    for line in lines:
        for given, (option, value) in _pairs(line):
            values[given, option][value] += 1
    habits = {key: counts for key, counts in values.items() if len(counts) > 1}

    def oddness(line: dict[str, str]) -> float:
        broken = ((habits.get((given, option)), value) for given, (option, value) in _pairs(line))
        return max((_surprise(counts, value) for counts, value in broken if counts), default=0)

    return sorted(range(len(lines)), key=lambda index: -oddness(lines[index]))


def _surprise(counts: Counter[str], value: str) -> float:
    """How many lines keep a habit, for each that breaks it."""
    usual = max(counts.values())
    return 0 if counts[value] == usual else usual / (counts.total() - usual) / counts[value]


def _pairs(line: dict[str, str]) -> Iterator[tuple[Setting, Setting]]:
    pairs = itertools.permutations(list(line.items())[:_MOST_OPTIONS], 2)
    return (pair for pair in pairs if pair[1][0] != _FILE)


def _is_number(value: str) -> bool:
    return value[:1].isdigit()
