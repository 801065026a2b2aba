"""This file lets the tests import the game. They are never copied to a board."""
