"""What the games' pages share: guards, errors and rendering."""
