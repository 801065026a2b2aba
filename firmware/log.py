"""The event log: one JSON object a line on the serial console, if the config asks for it."""

import json

enabled = False


def event(kind: str, **fields: object) -> None:
    if enabled:
        fields["event"] = kind
        print(json.dumps(fields))
