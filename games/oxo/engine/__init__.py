"""The rules of noughts and crosses and its computer players, as pure values and functions."""
