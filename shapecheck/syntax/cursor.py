"""Exact positions at the price of a text search.

libcst's own positions cost three times its parse. Lowering visits every name, literal and bracket in
source order anyway, so it finds each by searching on from the last; only keywords, operators, white
space and comments lie between.
"""

import re

_COMMENT = re.compile(r"#[^\n]*")


class Cursor:
    def __init__(self, text: str) -> None:
        self.text = text
        self.offset = 0
        self.comments: list[tuple[int, str]] = []

    def take(self, token: str) -> int:
        """Move past the next `token` that is not in a comment, and return where it starts."""
        text = self.text
        start = text.find(token, self.offset)
        while start > self.offset and (mark := text.find("#", self.offset, start)) >= 0:
            self._take_comment(mark)
            if start < self.offset:
                start = text.find(token, self.offset)
        if start < 0:
            return self.offset
        self.offset = start + len(token)
        return start

    def take_word(self, word: str) -> int:
        """Like `take`, but not inside a keyword, as the `i` of `if` is."""
        text = self.text
        while True:
            before = self.offset
            start = text.find(word, before)
            if start < 0 or "#" in text[before:start]:
                start, end = self.take(word), self.offset
            else:
                end = self.offset = start + len(word)
            inside = text[end : end + 1].isalpha() or (start > before and text[start - 1].isalpha())
            if not inside or end == before:
                return start

    def finish(self) -> tuple[tuple[int, str], ...]:
        """All the file's comments."""
        while (mark := self.text.find("#", self.offset)) >= 0:
            self._take_comment(mark)
        return tuple(self.comments)

    def _take_comment(self, mark: int) -> None:
        comment = _COMMENT.match(self.text, mark)
        assert comment
        self.comments.append((mark, comment[0]))
        self.offset = comment.end()
