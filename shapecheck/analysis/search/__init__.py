"""Finding the sizes and inputs that an uncalled model takes, or a call that proves that it takes none."""
