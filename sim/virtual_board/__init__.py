"""A board to flash: real MicroPython on littlefs, with its REPL on a loopback port."""

from sim.virtual_board.board import VirtualBoard, virtual_board

__all__ = ["VirtualBoard", "virtual_board"]
