"""Internal: from played hands to judged decisions, and drills."""
