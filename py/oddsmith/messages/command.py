"""Messages of the command line and of the Python functions."""

TEXTS = {
    "mistyped_tool": "There is no tool called “{text}”. Try: {other}",
    "mistyped_field": "This tool has no field called “{text}”. Try: {other}",
    "file_name_as_text": "“{text}” is read as text. For a file, pass a pathlib.Path.",
    "stray_argument": "“{text}” belongs to no flag. Put quotes round a value that has spaces.",
}
