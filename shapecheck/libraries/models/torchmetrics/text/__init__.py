from .._comparing import as_class, surprise

Perplexity = as_class("Perplexity", surprise)
