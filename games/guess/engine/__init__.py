"""The rules of Guess, as pure values and functions."""
