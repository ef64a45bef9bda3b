"""The rules, compiled: boards as machine words, moves, combos and the dealer."""
