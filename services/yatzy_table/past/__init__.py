"""What a table has behind it: folding its games, and reading them again."""
