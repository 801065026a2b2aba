"""Stands in for `gc`, so that the firmware sees its heap in a board's bytes: see `sim.heap`."""

import gc

percent = 100  # How large this interpreter's heap is, beside a board's.
shim_bytes = 0
collect, enable, disable = gc.collect, gc.enable, gc.disable


def mem_alloc() -> int:
    return (gc.mem_alloc() - shim_bytes) * 100 // percent


def mem_free() -> int:
    return gc.mem_free() * 100 // percent


def threshold(amount: int) -> None:
    gc.threshold(amount * percent // 100 if amount > 0 else amount)
