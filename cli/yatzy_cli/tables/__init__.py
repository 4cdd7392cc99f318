"""`yatzy tables`, for an operator."""
