"""The tool that reads a log of results, for either calculator."""
