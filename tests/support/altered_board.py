# SPDX-License-Identifier: MIT
"""A board that boots with a part of its image replaced."""

import copy
from dataclasses import replace

from vboard.board import Board
from vboard.recipes import web_server

AS_NOBODY = "nsenter -S 65534 -G 65534"


def altered(board: Board, **parts) -> Board:
    other = copy.copy(board)
    other.image = replace(board.image, **parts)
    return other


def without_engine(board: Board) -> Board:
    """With the bitstream that only hashes."""
    return altered(board, model=Board(board.model.name, bitstream="hash").image.model)


def with_web_server(board: Board) -> Board:
    """With Debian 13's nginx, curl and OpenSSL 3.5."""
    return altered(board, archives=web_server.added_to(board.image).archives)
