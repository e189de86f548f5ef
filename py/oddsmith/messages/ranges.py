"""Messages about starting hands and ranges."""

TEXTS = {
    "not_a_hand": "“{text}” is not a starting hand. Write it as AJs, KQo, 77 or Ac9h.",
    "suited_or_offsuit": "Say whether it is suited: {text}s or {text}o.",
    "not_in_a_range": "“{text}” is not a hand or a run of hands. Write a range as "
    "“77+, A5s-A2s, KQo” or “15%”.",
    "not_a_weight": "The weight in “{text}” must be from 0 to 1, as in AQs:0.75, or a percentage.",
    "range_brackets": "“{text}” has no matching bracket. Write it as [50]AKo, AQs[/50].",
    "range_too_long": "A range takes at most {limit} characters.",
    "plus_adds_nothing": "The plus in “{text}” adds no hand, because it raises only the lower "
    "card. For a run of connectors, name both ends: T9s-54s.",
    "range_width": "The leading “{text}” was taken for the range's width and left out, but the "
    "hands after it make {share:percent}. To add the best {text} of hands, put it last.",
    "empty_range": "This range holds no hand.",
    "suits_dropped": "Suits are not kept: “{text}” was counted as every hand of its kind.",
}
