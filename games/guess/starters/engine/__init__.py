"""The text that the starters are made from. docs/starter-text.md describes it."""
