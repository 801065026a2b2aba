"""The player's records, in a dictionary that is saved with the table. It does no I/O.

bankroll, win, run   The highest bankroll, the biggest win and the longest winning run.
streak               The run that is going on now.
hands, net           This sitting's.
"""


def note_hand(records: "dict[str, int]", net: int, bankroll: int) -> str:
    """Count a paid hand. Returns the announcement of a record that it has broken, or else ""."""
    streak = records.get("streak", 0)
    if net:  # A push neither lengthens a run nor ends it.
        streak = streak + 1 if net > 0 else 0
    records["streak"] = streak
    records["hands"] = records.get("hands", 0) + 1
    records["net"] = records.get("net", 0) + net

    news = ""
    for name, value, words in (
        ("bankroll", bankroll, "top bankroll"),
        ("run", streak, f"run of {streak}"),
        ("win", net, "biggest win"),
    ):
        best = records.get(name, 0)
        if value > best:
            records[name] = value
            if best:  # The first entry in a record is no news.
                news = "New record: " + words
    return news


def end_sitting(records: "dict[str, int]") -> None:
    records["hands"] = records["net"] = 0
