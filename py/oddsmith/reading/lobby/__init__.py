"""Stacks and payouts, as typed or as copied from a lobby, a report or a program."""
