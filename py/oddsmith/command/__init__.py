"""Internal: the `oddsmith` command. The page does without it."""
