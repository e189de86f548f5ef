"""The files that are written from the tools' declarations, by `python build.py docs`."""
