"""The games played on a score sheet: Yatzy, Yahtzee, Kniffel and Maxi Yatzy."""
