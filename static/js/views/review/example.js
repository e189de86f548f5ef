/** Four made-up hands from the bubble of a six-player tournament, and its summary. */
export const EXAMPLE = `PokerStars Hand #250000000001: Tournament #3000000001, $9+$1 USD Hold'em No Limit - Level VI (150/300) - 2025/05/02 21:01:00 ET
Table '3000000001 1' 6-max Seat #1 is the button
Seat 1: Otter (2600 in chips)
Seat 2: Wren (3400 in chips)
Seat 3: Fox (3000 in chips)
Wren: posts small blind 150
Fox: posts big blind 300
*** HOLE CARDS ***
Dealt to Otter [Kh Ts]
Otter: folds
Wren: folds
Uncalled bet (150) returned to Fox
Fox collected 300 from pot
*** SUMMARY ***
Total pot 300 | Rake 0
Seat 3: Fox collected (300)

PokerStars Hand #250000000002: Tournament #3000000001, $9+$1 USD Hold'em No Limit - Level VI (150/300) - 2025/05/02 21:02:00 ET
Table '3000000001 1' 6-max Seat #1 is the button
Seat 1: Wren (3150 in chips)
Seat 2: Fox (3250 in chips)
Seat 3: Otter (2600 in chips)
Fox: posts small blind 150
Otter: posts big blind 300
*** HOLE CARDS ***
Dealt to Otter [Ad Jc]
Wren: folds
Fox: raises 2950 to 3250 and is all-in
Otter: folds
Uncalled bet (2950) returned to Fox
Fox collected 600 from pot
*** SUMMARY ***
Total pot 600 | Rake 0
Seat 2: Fox collected (600)

PokerStars Hand #250000000003: Tournament #3000000001, $9+$1 USD Hold'em No Limit - Level VI (150/300) - 2025/05/02 21:03:00 ET
Table '3000000001 1' 6-max Seat #1 is the button
Seat 1: Fox (3550 in chips)
Seat 2: Otter (2300 in chips)
Seat 3: Wren (3150 in chips)
Otter: posts small blind 150
Wren: posts big blind 300
*** HOLE CARDS ***
Dealt to Otter [Qs 8s]
Fox: folds
Otter: raises 2000 to 2300 and is all-in
Wren: folds
Uncalled bet (2000) returned to Otter
Otter collected 600 from pot
*** SUMMARY ***
Total pot 600 | Rake 0
Seat 2: Otter collected (600)

PokerStars Hand #250000000004: Tournament #3000000001, $9+$1 USD Hold'em No Limit - Level VI (150/300) - 2025/05/02 21:04:00 ET
Table '3000000001 1' 6-max Seat #1 is the button
Seat 1: Otter (2600 in chips)
Seat 2: Wren (2850 in chips)
Seat 3: Fox (3550 in chips)
Wren: posts small blind 150
Fox: posts big blind 300
*** HOLE CARDS ***
Dealt to Otter [9c 4d]
Otter: raises 2300 to 2600 and is all-in
Wren: folds
Fox: folds
Uncalled bet (2300) returned to Otter
Otter collected 750 from pot
*** SUMMARY ***
Total pot 750 | Rake 0
Seat 1: Otter collected (750)

PokerStars Tournament #3000000001, No Limit Hold'em
Buy-In: $9.00/$1.00 USD
6 players
Total Prize Pool: $54.00 USD
  1: Wren (Norway), $35.10 (65%)
  2: Otter (Chile), $18.90 (35%)
  3: Fox (Japan),`;
