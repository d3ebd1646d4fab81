"""A model with a bug that only one of its options shows."""

from torch import nn


class Tagger(nn.Module):
    def __init__(self, vocab, hidden=128, tags=9, bidirectional=False):
        super().__init__()
        self.embed = nn.Embedding(vocab, hidden)
        self.lstm = nn.LSTM(hidden, hidden, batch_first=True, bidirectional=bidirectional)
        self.out = nn.Linear(hidden, tags)

    def forward(self, tokens):
        states, _ = self.lstm(self.embed(tokens))
        return self.out(states)
