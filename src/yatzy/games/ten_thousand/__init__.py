"""10 000, also known as Farkle: set scoring dice aside, then bank or push your luck."""
