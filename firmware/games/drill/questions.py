"""What a dealer must decide in a hand, and the rule behind each answer.

The answers and the rules are worked out with baccarat's own functions, so they cannot disagree.
"""

from firmware.cards.card import in_words
from firmware.games.baccarat.bets import payout
from firmware.games.baccarat.rules import BANKER, PLAYER, TIE, banker_draws, points, total
from firmware.money import CREDIT, amount

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.baccarat.rules import Coup

# The kinds of question are these three, and PLAYER and BANKER, which ask if that side draws.
NATURAL = "natural"
WINNER = "winner"
PAY = "pay"

# The lines of Banker's table: its totals after Player has drawn, and then the line for a stand.
STOOD = "stood"
BANKER_LINES = ("0-2", "3", "4", "5", "6", "7", STOOD)
LINES = BANKER_LINES + (NATURAL, PLAYER, WINNER, PAY)  # Accuracy is kept for each of these.

_DRAW_OR_STAND = ("", "Draws", "Stands")


class Question:
    """`answers` are for TOP, CENTER and BOTTOM. `fact` says the right one, and `rule` why."""

    def __init__(
        self,
        kind: str,
        text: str,
        answers: "tuple[str, str, str]",
        right: int,
        fact: str,
        rule: str,
    ) -> None:
        self.kind = kind
        self.line = kind  # One of LINES.
        self.text = text
        self.answers = answers
        self.right = right
        self.fact = fact
        self.rule = rule


def questions_for(coup: "Coup", stake: int, place: int) -> "list[Question]":
    """With a `stake`, a Banker win ends with its pay, whose right answer is at this `place`."""
    questions = [_natural(coup)]
    if not coup.has_natural():
        questions += [_player(coup), _banker(coup)]
    questions.append(_winner(coup))
    if stake and coup.winner == BANKER:
        questions.append(_pay(coup, stake, place))
    return questions


def banker_rule(banker: int) -> str:
    """What Banker does on this total, against the points of Player's third card."""
    draws = [third for third in range(10) if banker_draws(banker, third)]
    if len(draws) in (0, 10):
        return "always draws" if draws else "always stands"
    if len(draws) == 9:
        return f"draws except against {next(third for third in range(10) if third not in draws)}"
    return f"draws against {draws[0]} {'or' if len(draws) == 2 else 'to'} {draws[-1]}"


def _natural(coup: "Coup") -> Question:
    is_natural = coup.has_natural()
    best = max(total(coup.player[:2]), total(coup.banker[:2]))
    fact = f"Natural {best}" if is_natural else "No natural"
    rule = "8 or 9 on two cards is a natural: nobody draws."
    return Question(NATURAL, "A natural?", ("", "Yes", "No"), 1 if is_natural else 2, fact, rule)


def _player(coup: "Coup") -> Question:
    return _draw(PLAYER, "Player", coup.player, "Player draws on 0 to 5, and stands on 6 or 7.")


def _banker(coup: "Coup") -> Question:
    banker = total(coup.banker[:2])
    if len(coup.player) == 2:
        line, rule = STOOD, "If Player stands, Banker draws on 0 to 5."
    else:
        line = BANKER_LINES[max(0, banker - 2)]
        rule = f"On {line.replace('-', ' to ')}, Banker {banker_rule(banker)}."
        if 3 <= banker <= 6 and not points(coup.player[2]):
            rule = f"{rule[:-1]}, and {in_words(coup.player[2])} is 0."
    question = _draw(BANKER, "Banker", coup.banker, rule)
    question.line = line
    return question


def _draw(kind: str, name: str, hand: "list[int]", rule: str) -> Question:
    right = 1 if len(hand) == 3 else 2
    fact = f"{name} {total(hand[:2])} {_DRAW_OR_STAND[right].lower()}"
    return Question(kind, f"Does {name} draw?", _DRAW_OR_STAND, right, fact, rule)


def _winner(coup: "Coup") -> Question:
    answers, right = ("Tie", "Player", "Banker"), (TIE, PLAYER, BANKER).index(coup.winner)
    low, high = sorted((coup.player_total, coup.banker_total))
    fact = f"{answers[right]} wins {high} to {low}" if right else f"A tie at {high}"
    rule = "Only a sum's last digit counts. Nearer 9 wins."
    return Question(WINNER, "Who wins?", answers, right, fact, rule)


def _pay(coup: "Coup", stake: int, place: int) -> Question:
    """The wrong answers are evenly spaced with the right one, so that it does not stand out."""
    pay = stake * payout(BANKER, coup) // 100
    first, second, third = (_in_full(pay + (each - place) * CREDIT // 2) for each in range(3))
    rule = f"Banker pays 5% less, and 5% of {amount(stake)} is {amount(stake - pay)}."
    text, fact = f"{amount(stake)} on Banker pays?", "It pays " + amount(pay)
    return Question(PAY, text, (first, second, third), place, fact, rule)


def _in_full(hundredths: int) -> str:
    return "%d.%02d" % divmod(hundredths, CREDIT)
