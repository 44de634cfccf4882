"""A whole game of Dozen Die, kept track of at the table. The rules are the calculators' own."""
