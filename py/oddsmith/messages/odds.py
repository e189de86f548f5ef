"""Messages about a bookmaker's prices."""

TEXTS = {
    "not_odds": "“{text}” is not a price. Write it as 1.91, -110, +150, 7/4, evens, 35% or 48¢.",
    "odds_too_low": "“{text}” wins nothing: decimal odds must be above 1.",
    "american_too_small": "“{text}” is not a price: American odds are +100 or more, or -100 or "
    "less.",
}
