"""The drill's state machine: the hand, the question that it has come to, and the scores."""

from firmware.games.baccarat.rules import Coup
from firmware.games.drill import cases
from firmware.games.drill.questions import LINES, Question, questions_for
from firmware.money import CREDIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ASK = "ASK"
MISTAKE = "MISTAKE"
DONE = "DONE"

DEFAULT_SETTINGS = {"level": 1, "totals": False}
PAYOUT_LEVEL = 2

_REVIEW_EVERY = 3  # Missed cases get one hand in this many, so that new ones still come.
_MOST_MISSED = 12
_STAKES = range(25 * CREDIT, 500 * CREDIT, 5 * CREDIT)


class Drill:
    def __init__(self, settings: "dict[str, Any]", saved: "dict[str, Any]") -> None:
        self.settings = settings
        self.hands: int = saved.get("hands", 0)
        self.rounds: int = saved.get("rounds", 0)
        self.to_come: list[int] = saved.get("to_come", [])  # The rest of this round's cases.
        self.missed: list[int] = saved.get("missed", [])  # The cases that will come again.
        self.forget_scores()
        if saved:
            self.streak, self.best, self.scores = saved["streak"], saved["best"], saved["scores"]
            self.case, player, banker, self.stake, self.place = saved["hand"]
            self._lay(Coup(player, banker), saved["step"], saved["mistakes"], saved["state"])
        else:
            self.deal()

    def deal(self) -> None:
        self.hands += 1
        if self.missed and not self.hands % _REVIEW_EVERY:
            self.case = self.missed.pop(0)
        else:
            if not self.to_come:
                self.to_come = cases.round_of(self.rounds)
                self.rounds += 1
            self.case = self.to_come.pop()
        self.stake = cases.pick(_STAKES) if self.settings["level"] >= PAYOUT_LEVEL else 0
        self.place = cases.pick(range(3))
        self._lay(cases.coup_for(self.case), 0, 0, ASK)

    def question(self) -> Question:
        """The one that is being asked, or else the last that was."""
        return self.questions[self.step]

    def answer(self, choice: int) -> bool:
        """`choice` is a place in the question's answers. Returns whether it is the right one."""
        question = self.question()
        is_right = choice == question.right
        score = self.scores[LINES.index(question.line)]
        score[0] += is_right
        score[1] += 1
        self.streak = self.streak + 1 if is_right else 0
        self.best = max(self.best, self.streak)
        if is_right:
            self.go_on()
        else:
            self.state = MISTAKE
            self.mistakes += 1
            if self.case not in self.missed:
                self.missed = (self.missed + [self.case] * 2)[-_MOST_MISSED:]
        return is_right

    def go_on(self) -> None:
        if self.state == DONE:
            self.deal()
        elif self.step + 1 < len(self.questions):
            self.state = ASK
            self.step += 1
        else:
            self.state = DONE

    def forget_scores(self) -> None:
        self.streak = self.best = 0  # Right answers in a row.
        self.scores = [[0, 0] for _ in LINES]  # For each line: right answers, and all answers.

    def to_save(self) -> "dict[str, object]":
        return {
            "hands": self.hands,
            "rounds": self.rounds,
            "to_come": self.to_come,
            "missed": self.missed,
            "streak": self.streak,
            "best": self.best,
            "scores": self.scores,
            "hand": [self.case, self.coup.player, self.coup.banker, self.stake, self.place],
            "step": self.step,
            "mistakes": self.mistakes,
            "state": self.state,
        }

    def _lay(self, coup: Coup, step: int, mistakes: int, state: str) -> None:
        self.coup, self.questions = coup, questions_for(coup, self.stake, self.place)
        self.step, self.mistakes, self.state = step, mistakes, state
