"""Messages of the command line."""

TEXTS = {
    "mistyped_tool": "There is no tool called “{text}”. Try: {other}",
    "mistyped_field": "This tool has no field called “{text}”. Try: {other}",
    "stray_argument": "“{text}” belongs to no flag. Put quotes round a value that has spaces.",
}
