"""Messages of the tools that check crash rounds."""

TEXTS = {
    # Schemes
    "unknown_scheme": "There is no scheme called “{text}”.",
    "layout_assumed": "{scheme}’s description does not say exactly which bytes are hashed, so the "
    "formula used here is assumed. It has not been checked on real rounds.",
    "scheme_unconfirmed": "The formula used for {scheme} has not been checked on real rounds.",
    "scheme_changed": "The edge or salt is not that of {scheme}, so this formula has not been "
    "checked on real rounds.",
    "layout_unconfirmed": "This is a custom scheme, which has not been checked on real rounds.",
    "layout_too_new": "This layout has version {value}, which needs a newer Oddsmith.",
    "layout_placeholder": "“{text}” is not a value that a key or message can hold.",
    "layout_keyless": "A plain hash has no key. Put everything in the message.",
    "layout_without_seed": "Neither the key nor the message holds the seed.",
    "layout_chain_form": "A chain hashes each seed either as text or as bytes. Choose one.",
    "crash_text_too_long": "This may have at most {limit} characters.",
    "odd_hex_digits": "This is used as bytes, so it needs an even number of hexadecimal digits, "
    "and it has {count}.",
    "layout_unhashed": "Without a hash function, the message is the seed’s bytes, and the seed "
    "has 64 hexadecimal digits.",
    # One round
    "scheme_needs_value": "This scheme cannot be computed without this value.",
    "seed_unprintable": "A seed is one line of visible characters.",
    "seed_unusual": "This seed is not 64 hexadecimal digits: it has {count} "
    "{count|character|characters}, and was hashed as text. Check that you copied all of it.",
    "not_a_round_number": "“{text}” is not a round number.",
    "not_an_edge": "“{text}” is not a house edge. That is from 0% to under 100%.",
    "era_not_ruled_out": "This may be a round of {scheme}, which needs further values. Give the "
    "round number to settle the era.",
    "commitment_of_other_era": "This hash links to the seed as it does in another era: {scheme}.",
    "commitment_is_further": "This hash is in the same chain, but {count} rounds away. The "
    "previous round’s belongs here.",
    "round_starts_chain": "A new chain or era began with this round, so it may have no link to the "
    "round before.",
    "noted_damaged": "{count} noted {count|hash is|hashes are} damaged, and {count|was|were} left "
    "out.",
    "client_seed_count": "This scheme takes at most {limit} client seeds, and there {count|is|are} "
    "{count}.",
    "crash_point_cut": "“{text}” has more than two decimals, and was cut to {value:plain}.",
    "formula_without_value": "The operator’s formula divides by zero for a round here, so that "
    "round has no multiplier.",
    "round_of_other_era": "Round {value} belongs to another era: {scheme}.",
    "era_assumed": "No era of the site fits. The working is shown for {scheme}.",
    "value_unused": "This scheme does not use this value, so it was ignored.",
    "values_on_trust": "The rounds’ signatures or drand values were not checked. Whoever could "
    "choose them could choose the results.",
    "value_on_trust": "This value was taken on trust. A drand value is checked if you give its "
    "drand round.",
    "commitment_is_seed": "This is the seed itself. The hash shown before the bets, or the "
    "previous round’s, belongs here.",
    "commitment_is_later": "This is the hash of the next round. The previous round’s belongs here.",
    "commitment_swapped": "This and the seed seem to be swapped: the seed given is the hash of "
    "this value.",
    "cash_out_decimals": "A cash-out has at most two decimals.",
    "payout_needs_both": "The payout needs both the stake and the cash-out.",
    "commitment_of_other_site": "This is the seed’s hash, but taken as another site takes it. "
    "Check the site.",
    # Chains
    "scheme_without_chain": "This scheme has no hash chain: each round has a seed of its own.",
    "chain_needs_values": "This scheme needs a further value for every round, so one hash does "
    "not give the earlier rounds.",
    "chain_starts_here": "The list stops after {count} {count|round|rounds}, where this chain or "
    "era began.",
    "seed_is_chain_end": "This hash comes before the chain’s first round, so it is no round "
    "itself.",
    "no_published_end": "No published end is known for this chain. Give a hash that you noted "
    "earlier.",
    "anchor_not_reached": "The earlier hash was not reached in {count} {count|step|steps}. That "
    "alone proves nothing: it may lie further back, or in another era’s chain.",
    "anchor_is_later": "This hash is {count} {count|round|rounds} later than the other, not "
    "earlier. Swap the two.",
    "anchor_is_seed": "The two hashes are the same, which proves nothing.",
    "round_number_differs": "By its place in the chain, this is round {value}.",
    "chain_replaced": "{scheme} is reported to have replaced its chain, unannounced, after round "
    "{value}. Its salt was public before either chain was made, so the chain proves little.",
    # Pastes and reports
    "nothing_to_check": "Oddsmith can tell from the game’s own figures, but there are none here. "
    "Paste one of these: a round’s fairness details (open the round in the site’s history), the "
    "list of your own bets, or the last multipliers.",
    "edge_assumed": "No site was named, so the rounds are compared with a house edge of "
    "{value:percent}. Choose the site, or give its edge, to hold it to its word.",
    "hash_is_published": "This is a value that {scheme} published for all its rounds: a salt, or "
    "the end of a chain. Paste a round’s own hash.",
    "crash_points_are_cash_outs": "These are your own bets, and their multipliers are cash-outs, "
    "not crash points. Paste the game’s history here, or ask about the bets themselves "
    "(crash.session).",
    "report_too_new": "This report has format {value}, which needs a newer Oddsmith.",
    "report_damaged": "This report’s data is missing or damaged. Ask for it again, as a file.",
    "report_cut": "This report holds only {count} of its {limit} rounds. The others were not "
    "checked again.",
    "which_report": "There are several reports here. Which should be checked?",
    "report_scheme_unused": "The report names another scheme. Leave this out to use the report’s.",
    "game_not_covered": "“{text}” is not covered, so there is no verdict. Oddsmith checks crash "
    "games and Stake’s Limbo.",
    "seed_missing": "This has the hash from before the bets, but not the round’s own seed. Copy "
    "that too: a site reveals it after the round, or when you change your seeds.",
    "not_round_values": "Give an object with the round’s “seed”, and other values of a round by "
    "name.",
    # Histories
    "hashes_unused": "{count} {count|hash belongs|hashes belong} to no round that was read, "
    "so the check is not complete.",
    "mismatches_capped": "The site shows less than the seed gives only at its highest multiplier, "
    "which may be its cap.",
    "mismatches_busts": "The rounds that differ are instant crashes, which a rule of forced busts "
    "could explain. See what the site publishes.",
    "mismatches_near": "The rounds that differ are close to what their seeds give, so the site may "
    "use a slightly different formula.",
    "mismatches_other_era": "The rounds that differ look like another era of the site, with "
    "another salt or rule.",
    "scheme_from_few_rounds": "This scheme was worked out from so few rounds that an altered one "
    "could hide in it. Paste {limit} or more.",
    "rule_rests_on_one_round": "The edge, a cap or a bust rule rests on a single round, which "
    "could also be an altered one. See what the site publishes, or add rounds.",
    "no_seed_column": "No column of seeds or game hashes was found. Name one “seed” or “hash” in "
    "a header line.",
    "no_shown_column": "No column of crash points was found. Name one “result” in a header line.",
    "round_has_extra_cells": "This row has {count} cells where the table has {limit}. A decimal "
    "comma may have split one.",
    "rounds_unreadable": "{count} {count|row|rows} could not be read and {count|was|were} not "
    "checked, starting with row {first:plain}.",
    "stated_edge_unused": "{scheme} has {value:percent} in its formula, and that was used in place "
    "of the edge given.",
    "edges_differ": "The rounds differ in edge, up to {value:percent} in row {first:plain}. No "
    "hash fixes an edge, so check that each was shown before its bets. Statistics need one edge, "
    "and are left out.",
    "mismatches_fit_edge": "The rounds that differ all fit a house edge of {value:percent}. See "
    "what edge the site stated for them.",
    "mismatches_shortened": "Some multipliers are written with fewer digits, and agree as far as "
    "those go.",
    "crash_point_shortened": "This agrees with the seed as far as its digits go. Enter the crash "
    "point in full, from the round's details.",
    "crash_points_split": "A decimal comma seems to have split the crash points over two columns. "
    "Write them with a point, or separate the columns with semicolons.",
    "mismatches_rounded": "The rounds that differ all fit if the site rounds to the nearest "
    "hundredth for display.",
    "mismatches_instant": "The rounds that differ are all instant crashes either way, written as "
    "0.00 in one place and 1.00 in the other. No bet wins at either.",
    "seeds_shared": "{count} {count|round has|rounds have} the same seed as another. That is sound "
    "if the seed was revealed only after the last of them.",
    "edge_not_pinned": "These rounds do not pin the edge down: {value:percent} fits, and so do "
    "others near it. Add rounds with high multipliers.",
    "needs_more_rounds": "These rounds are too few to tell a scheme from luck. Add more; those "
    "with high multipliers say most.",
    "no_layout_fits": "No scheme that Oddsmith knows reproduces these rounds. That is not "
    "evidence of cheating: the site may use another.",
    "rounds_unnumbered": "Some rounds have no number, and many schemes hash it.",
    "commitments_unexplained": "Most of the hashes are not SHA-256 of their seeds, so they were "
    "left out. The site may commit in another way.",
}
