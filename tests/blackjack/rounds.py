"""A round for every rule and payout, at a bet of 10, and helpers to deal them.

A row is the ranks in the order dealt ("0" is the ten), the keys that make the moves, the hands and
the dealer's cards at the end, the net in credits, and some words of the result.
"""

from collections import Counter

from punto.testing.saves import write_save

CASINO = {
    "higher total wins": ("KQJ9", "s", "KJ", "Q9", 10, "20 beats 19"),
    "lower total loses": ("KQ89", "s", "K8", "Q9", -10, "you lose"),
    "equal totals push": ("KQ99", "s", "K9", "Q9", 0, "a tie at 19"),
    "a bust loses at once": ("K26JQ", "h", "K6Q", "2J", -10, "you lose with 26"),
    "dealer draws on 16": ("K0Q65", "s", "KQ", "065", -10, "21 beats 20"),
    "dealer busts": ("J036Q", "s", "J3", "06Q", 10, "dealer busts with 26"),
    "dealer stands on soft 17": ("068A", "s", "08", "6A", 10, "18 beats 17"),
    "dealer's soft hand turns hard": ("Q59A723", "s", "Q9", "5A723", 10, "19 beats 18"),
    "an ace drops to 1": ("A76095", "hhs", "A695", "70", 10, "21 beats 17"),
    "natural pays 3:2": ("A60J", "", "A0", "6J", 15, "blackjack"),
    "naturals push": ("AKQA", "", "AQ", "KA", 0, "both have blackjack"),
    "peek under a ten": ("5J6A", "", "56", "JA", -10, "dealer has blackjack"),
    "insurance declined": ("9A9K", "n", "99", "AK", -10, "dealer has blackjack"),
    "insurance pays 2:1": ("9A8Q", "y", "98", "AQ", 0, "insurance +10"),
    "insurance lost": ("0AJ7", "ys", "0J", "A7", 5, "insurance -5"),
    "even money": ("AAK5", "y", "AK", "A5", 10, "blackjack"),
    "double wins": ("56600J", "d", "560", "60J", 20, "+20"),
    "double takes one card": ("2Q374", "d", "234", "Q7", -20, "-20"),
    "double busts": ("J44Q8", "d", "J48", "4Q", -20, "bust"),
    "surrender": ("0K69", "r", "06", "K9", -5, "half the bet"),
    "split, then double": ("878J3K7", "pds", "83K 87", "7J", 10, "15 lose"),
    "split equal values": ("K7QJA7", "pss", "KA Q7", "7J", 10, "17 push"),
    "split aces get one card": ("A9A0KA", "p", "AK AA", "90", 0, "21 win"),
    "split hands both bust": ("7574699Q", "phh", "769 79Q", "54", -20, "26 bust"),
    "four hands": ("363Q33344J2", "pppssss", "33 34 34 3J", "6Q2", -40, "-40"),
}

CLASSIC = {
    "natural wins at once": ("AA0", "", "A0", "A", 15, "+15"),
    "a win shows the amount": ("K9Q8", "s", "KQ", "98", 10, "you win +10"),
    "a loss shows the margin": ("J07K", "s", "J7", "0K", -10, "lost by 3"),
    "a two-card 21 is ordinary": ("5A6JQ", "hs", "56J", "AQ", 0, "a tie at 21"),
    "a bust": ("K469", "h", "K69", "4", -10, "you lose with 25"),
    "dealer draws to 17": ("0282345J", "s", "08", "22345J", 10, "dealer busts with 26"),
}

# At a bet of 5. The register cannot be stacked, so on a device these start with the cards out.
ARCADE = {
    "win": ("KQJ9", "s", "KJ", "Q9", 5, "win"),
    "loss": ("KQ89", "s", "K8", "Q9", -5, "lose"),
    "tie on soft 17": ("K67A", "s", "K7", "6A", 0, "tie"),
    "3:2 rounds down": ("A6KJ", "", "AK", "6J", 7, "+7"),
    "naturals push": ("AAKQ", "", "AK", "AQ", 0, "tie"),
    "no peek, and a natural beats 21": ("5A6KQ", "hs", "56Q", "AK", -5, "dealer has blackjack"),
    "five cards are not a win": ("2K2Q223", "hhhs", "22223", "KQ", -5, "20 beats 11"),
}


def codes(ranks):
    """Gives each rank the four suits in turn, so that a shoe has enough of every card."""
    seen = Counter()
    for rank in ranks.replace(" ", ""):
        yield rank + "SDCH"[seen[rank] % 4]
        seen[rank] += 1


def ranks_of(hands):
    return " ".join("".join(code[0] for code in hand) for hand in hands)


def save_table(data, preset, settings=(), bankroll=100_000, **table):
    """Leave a device in the middle of a game."""
    sections = {"game__blackjack": {preset: table}, "game__blackjack__settings": dict(settings)}
    write_save(data, bankroll=bankroll, **sections)


def play_briskly(player, keys):
    """Deal and make these moves. The spaces skip the animations, which are slow to simulate."""
    player.tap("top")
    for key in keys:
        player.key(" ")
        player.device.type_keys(key)
    player.device.type_keys("  ")
    player.settle()
