from .._comparing import as_function, surprise

perplexity = as_function(surprise)
