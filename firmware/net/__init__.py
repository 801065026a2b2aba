"""A small HTTP client, which is loaded only while a shoe is fetched."""
