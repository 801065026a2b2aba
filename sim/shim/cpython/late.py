"""Imports a slow module only when it is needed, which for most boots is never."""

import os
import socket
import sys
import time
from typing import Any

_REAL = {"os": os, "socket": socket, "time": time}


def import_late(name: str) -> Any:
    """By now these names belong to stand-ins, so the real modules come back for the import."""
    stand_ins = {each: sys.modules[each] for each in _REAL}
    sys.modules.update(_REAL)
    try:
        __import__(name)
    finally:
        sys.modules.update(stand_ins)
    return sys.modules[name]
