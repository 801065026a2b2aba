"""The one exception that leaves this package."""


class NetError(Exception):
    """A failure in words for the player, as "Headline: detail"."""
