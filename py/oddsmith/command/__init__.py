"""Internal: the arguments and the help of the `oddsmith` command."""
