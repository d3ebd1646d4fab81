"""Values, the heap and its journal, frames and budgets."""
