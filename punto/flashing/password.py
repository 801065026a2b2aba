"""Gets a Wi-Fi password without putting it on the screen or in the shell's history."""

import os
import sys

import click

VARIABLE = "PUNTO_WIFI_PASSWORD"


def ask(prompt: str) -> str:
    if VARIABLE in os.environ:
        return os.environ[VARIABLE]
    if sys.stdin.isatty():
        prompt += " (leave it empty for an open network)"
        return str(click.prompt(prompt, "", hide_input=True, show_default=False, err=True))
    if line := sys.stdin.buffer.readline(1024):
        return line.decode("utf-8-sig", "surrogateescape").rstrip("\r\n")
    raise click.UsageError(f"there is no terminal to ask for the password on, so set {VARIABLE}")
