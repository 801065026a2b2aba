"""The player: passes a dealer's messages to the learner, and its moves back."""

from punto.course.learner import Learner
from punto.course.wire import CARD_NAMES, DEALER_MESSAGES, RESULTS, HungUpError, Link, PeerError

_CARDS = {name: card for card, name in enumerate(CARD_NAMES)}


def play(link: Link, name: str, learner: Learner) -> None:
    """Play until the dealer quits, or closes between games. Raises PeerError."""
    in_game = False
    try:
        link.send(f"JOIN {name}")
        while (message := link.receive(DEALER_MESSAGES)) != "QUIT":
            in_game = not message.startswith("RESULT")
            _follow(message, link, learner)
    except HungUpError:
        if in_game:
            raise
        if not learner.score.games:
            raise HungUpError("before dealing") from None


def _follow(message: str, link: Link, learner: Learner) -> None:
    verb, _, rest = message.partition(" ")
    if verb == "BEGIN":
        learner.begin()
    elif verb == "CARD" and not learner.hand.bust:
        learner.take(_CARDS[rest])
    elif verb == "DEALER" and not learner.up:
        learner.see(_CARDS[rest])
    elif verb == "DECISION" and learner.up and learner.cards >= 2:
        link.send("HIT" if learner.hits() else "STAND")
    elif verb == "RESULT" and learner.cards >= 2:
        learner.settle(RESULTS[rest])
        learner.begin()  # One dealer sends BEGIN only once.
    else:
        raise PeerError(f"sent {message} out of turn")
