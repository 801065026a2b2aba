"""Blackjack as the Dartmouth CS50 course plays it over TCP: a dealer, and a player that learns."""
