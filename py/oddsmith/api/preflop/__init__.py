"""Internal: the `preflop.*` tools, one module each."""
