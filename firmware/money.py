"""Money is a whole number of hundredths, so no float ever touches a stake."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Wallet(Protocol):
        """Whatever holds the money that a table plays for. A game's context is one."""

        bankroll: int


CREDIT = 100
STARTING_BANKROLL = 1000 * CREDIT
CHIPS = (100, 500, 1000, 2500, 10_000, 50_000)  # What each chip is worth, in hundredths too.


def debit(wallet: "Wallet", hundredths: int) -> bool:
    """Take a stake from the wallet. If it cannot be paid in full, take nothing and return False."""
    if not 0 <= hundredths <= wallet.bankroll:
        return False
    wallet.bankroll -= hundredths
    return True


def amount(hundredths: int) -> str:
    """100950 reads "1,009.50", and whole credits have no decimals."""
    credits, cents = divmod(abs(hundredths), CREDIT)
    text = f"{credits:,}.{cents:02d}" if cents else f"{credits:,}"
    return "-" + text if hundredths < 0 else text


def signed(hundredths: int) -> str:
    return ("+" if hundredths > 0 else "") + amount(hundredths)
