"""Seeded puzzles for the benchmark, as requests."""

import random
import re

Request = dict[str, object]

# The farthest position from the goal for this wiring, so that a search sees nearly every state.
LOCK: Request = {
    "kind": "lights",
    "preset": "gothic-lock",
    "board": "0606060",
    "wiring": "(0,1) (1,2) (2,3) (3,4) (4,5) (5,6) (6)",
}


def lights(**fields: object) -> Request:
    return {"kind": "lights", "timeLimit": 600, **fields}


def scrambled(side: int, stencil: str = "010/111/010", wrap: bool = False, holes: int = 0) -> str:
    """A random solvable square board."""
    rng = random.Random(side)
    full = (1 << side) - 1
    gaps = {(rng.randrange(side), rng.randrange(side)) for _ in range(holes)}
    presses = [rng.getrandbits(side) for _ in range(side)]
    for row, column in gaps:
        presses[row] &= ~(1 << column)
    rows = [0] * side
    radius = stencil.count("/") // 2
    for down, digits in enumerate(stencil.split("/"), -radius):
        for right in (right for right, digit in enumerate(digits, -radius) if digit == "1"):
            for row, bits in enumerate(presses):
                if wrap or 0 <= row + down < side:
                    ring = bits | bits << side | bits << 2 * side if wrap else bits << side
                    rows[(row + down) % side] ^= ring >> (side - right) & full
    text = [f"{bits:0{side}b}"[::-1] for bits in rows]
    for row, column in gaps:
        text[row] = f"{text[row][:column]}_{text[row][column + 1 :]}"
    return "\n".join(text)


def wired(cells: int, switches: int) -> tuple[Request, list[int], int]:
    """A dense random wiring with a solvable board; also its columns and board as bit masks."""
    rng = random.Random(cells)
    columns = [rng.getrandbits(cells) for _ in range(switches)]
    board = 0
    for column in columns:
        board ^= column * rng.randrange(2)
    groups = (re.finditer("1", f"{column:b}"[::-1]) for column in columns)
    wiring = " ".join(f"({','.join(str(one.start()) for one in ones)})" for ones in groups)
    return lights(board=f"{board:0{cells}b}"[::-1], wiring=wiring), columns, board


def plus_columns(side: int) -> list[int]:
    def column(row: int, at: int) -> int:
        near = ((row, at), (row - 1, at), (row + 1, at), (row, at - 1), (row, at + 1))
        return sum(1 << r * side + c for r, c in near if 0 <= r < side and 0 <= c < side)

    return [column(row, at) for row in range(side) for at in range(side)]


def for_m4ri(columns: list[int], board: int) -> str:
    order = len(columns)
    digits = [f"{column:0{order}b}"[::-1] for column in [*columns, board]]
    return f"{order}\n" + "".join("".join(row) + "\n" for row in zip(*digits, strict=True))


def pack(count: int) -> str:
    """Random 5x5 boards, of which a quarter can be solved."""
    dice = random.Random(count)
    boards = (f"{dice.getrandbits(25):025b}" for _ in range(count))
    return "\n".join("".join(f"{b[at : at + 5]}\n" for at in range(0, 25, 5)) for b in boards)


STUDIES = [
    "generate --size 5x5 --fewest 15 --count 10",
    "generate --size 9x9 --fewest 37",
    "generate --size 100x100 --fewest 3000 --count 10",
    *(f"analyse --size {side}x{side}" for side in (4, 5, 9, 11, 17, 19)),
    "analyse --size 5x5 --states 3",
    "analyse --size 5x5 --rule lit-only",
]
