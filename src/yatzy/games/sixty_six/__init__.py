"""Three-hand 66, as one family in Przemyśl plays it.

Within a deal the three who hold cards are *players* 0, 1 and 2, counted from the dealer's left.
Only the game and its views know in which *seats* they sit.
"""
