"""Internal: the tools as Python functions, which `oddsmith` exports. The page does without them."""
