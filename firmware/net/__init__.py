"""HTTP, and the card service on top of it. Loaded only while a shoe is fetched."""
