"""Plays baccarat betting systems through shuffled shoes, for `punto simulate`.

All money is whole hundredths. A `plan` has a `table`, one of the `bets` and some `systems`, and
each of those turns itself into arrays for the compiled `engine`. `running` shares the sessions
among the cores, or `replay` takes the hands from a file. `tally` adds the sessions up, and
`figures`, `report` and `plot` present them.
"""
