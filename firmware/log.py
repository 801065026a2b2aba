"""The event log: one JSON object a line on the serial console, if the config asks for it."""

import json

enabled = False


def event(kind: str, **fields: object) -> None:
    """It is printed in small pieces, since a whole line may find no room in a heap that is full.

    A field that is a `map` becomes a list, without ever being one in memory.
    """
    if not enabled:
        return
    try:
        print('{"event":', json.dumps(kind), end="")
        for name, value in fields.items():
            print(",", json.dumps(name), end=": ")
            if isinstance(value, (list, map)):
                print(end="[")
                for index, element in enumerate(value):
                    print(", " if index else "", end=json.dumps(element))
                print(end="]")
            else:
                print(end=json.dumps(value))
        print(end="}")
    finally:
        print()  # Even after an error, so that the next event starts its own line.
