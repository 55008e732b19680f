"""Choices that come out the same each time a player is asked, since it remembers nothing."""

from random import Random
from zlib import crc32

from companion.games.crimebox.computer.storyteller import Solution, compose, compose_flawed
from companion.games.crimebox.rules.cards import SUSPECTS, Board
from companion.games.crimebox.rules.slots import OPENING


def luck(board: Board, *salt: object) -> Random:
    """The same for a whole case, because it rests on the opening cards alone."""
    opening = [card.name or card.text for card in board.cards[:OPENING]]
    return Random(crc32(repr([opening, salt]).encode()))


def favourite(board: Board, player: int | str) -> str:
    return luck(board, "favourite", player).choice(SUSPECTS)


def forgetful_solution(board: Board, culprit: str, *salt: object) -> Solution:
    """It leaves a card out, but says nothing untrue of one: the table may well let it win."""
    return compose_flawed(board, culprit, luck(board, "story", *salt), ["left_out"])


def solution(board: Board, culprit: str, *salt: object, slips: bool = False) -> Solution:
    return (compose_flawed if slips else compose)(board, culprit, luck(board, "story", *salt))
