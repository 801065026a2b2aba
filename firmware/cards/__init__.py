"""Cards, shoes, and where shoes come from."""
