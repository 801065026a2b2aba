"""Blackjack: one rule engine with three presets."""
