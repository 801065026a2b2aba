"""What the screen calls each bet."""


def bet_name(bet: str) -> str:
    """Such as "Player Pair" for player_pair, or "Lucky 6" for lucky6."""
    words = [word[0].upper() + word[1:] for word in bet.split("_")]
    if len(words) == 3:  # "Dragon Bonus Player" is too long for the smallest panel.
        words[2] = words[2][0]
    name = " ".join(words)
    return name[:-1] + " " + name[-1] if name[-1].isdigit() else name
