"""`gabarito demo`: the whole round on a fictional class."""
