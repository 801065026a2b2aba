"""Uses all that docs/game-reference.md says a game may use of the standard library."""

import array
import binascii
import collections
import heapq
import json
import math
import os
import random
import re
import struct
import time

from micropython import const

from firmware.ui.screen import Screen

_SIDES = const(6)


def _results():
    queue, heap = collections.deque((), 2), [3, 1, 2]  # noqa: RUF037
    queue.append("a")
    heapq.heapify(heap)
    rolls = [
        random.choice([1, 2]),
        random.getrandbits(2),
        random.randint(1, _SIDES),
        random.randrange(_SIDES),
        random.random(),
        random.uniform(1, _SIDES),
    ]
    now = time.ticks_ms()
    return {
        "array": array.array("H", [1, 513])[1] == 513,
        "binascii": binascii.hexlify(b"A") == b"41",
        "deque": queue.popleft() == "a",
        "namedtuple": collections.namedtuple("Pair", "low high")(1, 2).high == 2,
        "OrderedDict": list(collections.OrderedDict([("b", 1), ("a", 2)])) == ["b", "a"],
        "heapq": heapq.heappop(heap) == 1,
        "json": json.loads(json.dumps([1, "a"])) == [1, "a"],
        "math": math.floor(math.sqrt(17)) == 4,
        "os": len(os.urandom(3)) == 3,
        "random": all(0 <= roll <= _SIDES for roll in rolls),
        "re": re.match(r"(\d+)H", "10H").group(1) == "10",
        "struct": struct.unpack("<H", b"\x01\x02") == (513,),
        "time": time.ticks_diff(time.ticks_add(now, 5), now) == 5,
    }


async def play(context):
    wrong = [name for name, is_right in _results().items() if not is_right]
    context.log("checked", wrong=wrong, chance=random.getrandbits(30))
    while True:
        await context.ask(Screen(context.layout, "CHECKED"))
