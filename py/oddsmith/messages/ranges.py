"""Messages about starting hands and ranges."""

TEXTS = {
    "not_a_hand": "“{text}” is not a starting hand. Write it as AJs, KQo, 77 or Ac9h.",
    "suited_or_offsuit": "Say whether it is suited: {text}s or {text}o.",
    "not_in_a_range": "“{text}” is not a hand or a run of hands. Write a range as "
    "“77+, A5s-A2s, KQo” or “15%”.",
    "not_a_weight": "The weight in “{text}” must be from 0 to 1, as in AQs:0.75, or a percentage.",
    "range_brackets": "“{text}” has no matching bracket. Write it as [50]AKo, AQs[/50].",
    "range_too_long": "A range takes at most {limit} characters.",
    "range_width": "“{text}” is not the width of the hands after it. Which range do you mean?",
    "empty_range": "This range holds no hand.",
    "which_connectors": "Programs read “{text}” in two ways. Which hands do you mean?",
}
