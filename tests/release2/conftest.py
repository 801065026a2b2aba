from tests.web.conftest import built, cards, context, site

__all__ = ["built", "cards", "context", "site"]
