"""A learnt policy beside the best one, for people and for programs."""

from rich import box
from rich.console import Group
from rich.table import Table as Grid
from rich.text import Text

from punto.course.exact import BEST_POLICY, expected_return
from punto.course.table import HANDS, SITUATIONS, UP_CARDS, Policy, Situation, Table, policy_of


def as_chart(table: Table) -> Group:
    policy = policy_of(table)
    grid = Grid("Hand", box=box.SIMPLE_HEAD, padding=0, title="Dealer's up-card")
    for up in UP_CARDS:
        grid.add_column(" A" if up == 11 else f"{up:2}", width=3)
    for total, soft in HANDS:
        cells = (_cell(policy, (total, soft, up)) for up in UP_CARDS)
        grid.add_row(f"{'Soft' if soft else 'Hard'} {total:2} ", *cells, end_section=total == 21)
    return Group(
        grid,
        Text(
            "H hit, S stand, * differs from the best table "
            f"({len(policy ^ BEST_POLICY)} of {len(SITUATIONS)})\n"
            f"Return per hand: {expected_return(policy):+.4%} "
            f"(the best table: {expected_return(BEST_POLICY):+.4%})"
        ),
    )


def as_json(table: Table) -> dict[str, object]:
    policy = policy_of(table)
    return {
        "return": expected_return(policy),
        "best_return": expected_return(BEST_POLICY),
        "differences": len(policy ^ BEST_POLICY),
        "policy": [
            {
                "total": total,
                "soft": soft,
                "up_card": up,
                "move": "hit" if (total, soft, up) in policy else "stand",
                "best": "hit" if (total, soft, up) in BEST_POLICY else "stand",
            }
            for total, soft, up in SITUATIONS
        ],
    }


def _cell(policy: Policy, situation: Situation) -> Text:
    hits = situation in policy
    letter, colour = ("H", "green") if hits else ("S", "yellow")
    if hits == (situation in BEST_POLICY):
        return Text(f" {letter} ", f"black on {colour}")
    return Text(f" {letter}*", "bold white on red")
