"""Messages about requests, numbers, lists and hashes, which any tool may give."""

TEXTS = {
    # Requests
    "unknown_tool": "There is no tool called “{text}”.",
    "not_a_request": "A request must be a JSON object of fields.",
    "unknown_field": "This tool has no field called “{text}”.",
    "field_twice": "This field is given twice.",
    "required": "A value is needed here.",
    "one_needed": "Fill in this or “{other:field}”.",
    "only_one": "Fill in either this or “{other:field}”, not both.",
    "not_a_choice": "“{text}” is not one of the choices.",
    "not_a_flag": "“{text}” is neither true nor false.",
    "not_text": "This must be text.",
    "not_a_list": "This must be a list.",
    "not_a_record": "Each entry must be an object with named fields.",
    "too_few": "At least {limit} {limit|entry is|entries are} needed, and there {count|is|are} "
    "{count}.",
    "too_many": "The limit is {limit} entries, and there are {count}.",
    "bad_spec": "“{text}” is not a way to read a field of this tool.",
    "beyond_range": "A result is too large to represent, so it is left empty.",
    # Numbers
    "not_a_number": "“{text}” is not a number.",
    "number_too_long": "A number may have at most {limit} characters.",
    "number_out_of_scale": "“{text}” is out of scale: use 0, or a size from 1e-18 to 1e18.",
    "not_whole": "{value} must be a whole number.",
    "unexpected_percent": "“{text}” is a percentage, and a plain number is needed here.",
    "below_minimum": "{value} is too low: the least allowed is {limit}.",
    "not_above": "{value} is too low: it must be above {limit}.",
    "above_maximum": "{value} is too high: the limit is {limit}.",
    "not_below": "{value} is too high: it must be below {limit}.",
    "share_below_minimum": "{value:percent} is too low: the least allowed is {limit:percent}.",
    "share_not_above": "{value:percent} is too low: it must be above {limit:percent}.",
    "share_above_maximum": "{value:percent} is too high: the limit is {limit:percent}.",
    "share_not_below": "{value:percent} is too high: it must be below {limit:percent}.",
    "percent_or_fraction": "“{text}” has no % sign. Which do you mean?",
    "which_number": "“{text}” can be read two ways. Which do you mean?",
    "as_number": "{value:plain}",
    "as_written": "{text}",
    "list_ambiguous": "“{text}” can be split into numbers in more than one way.",
    # Hashes
    "not_hex": "“{text}” at position {position} is not a hexadecimal digit (0 to 9, a to f).",
    "hash_length": "This has {count} hexadecimal {count|digit|digits} and needs {limit}. Copy the "
    "whole value again.",
}
