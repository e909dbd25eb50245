"""The sections of the benchmark for pieces that move, and for Mora Jai boxes.

Each run of ours is a new process on one thread, so it builds its own tables. The peers are:
  twsearch=PROGRAM     rokicki/twsearch's program
  slidy=COMMAND        reads a fifteen puzzle from each line, with 0 last, and prints its length
  blueprince=FOLDER    a checkout of joric/blueprince
"""

import json
import random
import re
import shlex
import statistics
import time
from functools import partial

from frontier import limited, verdict
from measure import (
    HERE,
    Result,
    duration,
    in_turns,
    native,
    output,
    require,
    row,
    saved,
    table,
    versus,
)
from workloads import Request

PEERS = ("twsearch", "slidy", "blueprince")
HEADS = ("Work", "Lamplighter", "Peer", "Its time", "We are faster by")
Moves = list[list[list[int]]]


def written(pieces: list[str], columns: int) -> str:
    return "/".join(" ".join(pieces[at : at + columns]) for at in range(0, len(pieces), columns))


def cycles_of(request: Request) -> Moves:
    rows = [line.split() for line in str(request["board"]).split("/")]
    height, width = len(rows), len(rows[0])
    if request["moves"] == "shift":
        across = [[[y * width + x for x in range(width)]] for y in range(height)]
        return across + [[[y * width + x for y in range(height)]] for x in range(width)]
    if request["moves"] == "rotate":
        corners = [y * width + x for y in range(height - 1) for x in range(width - 1)]
        return [[[at, at + 1, at + 1 + width, at + width]] for at in corners]
    moves = [re.findall(r"\(([^)]*)\)", move) for move in str(request["moves"]).split(";")]
    return [[[int(place) for place in cycle.split(",")] for cycle in move] for move in moves]


def moved(pieces: list[str], move: list[list[int]]) -> list[str]:
    after = pieces[:]
    for cycle in move:
        for source, target in zip(cycle, cycle[1:] + cycle[:1], strict=True):
            after[target] = pieces[source]
    return after


def pieces_of(request: Request) -> tuple[list[str], list[str]]:
    """The board and the goal."""
    board = str(request["board"]).replace("/", " ").split()
    return board, str(request["goal"]).split() if "goal" in request else sorted(board, key=int)


def by_twsearch(program: str, request: Request) -> Result:
    board, goal = pieces_of(request)
    names = list(dict.fromkeys(goal))
    places = [str(place + 1) for place in range(len(board))]

    def block(head: str, values: list[str]) -> str:
        return f"{head}\nP\n{' '.join(values)}\nEnd\n"

    def numbered(pieces: list[str]) -> list[str]:
        return [str(names.index(name) + 1) for name in pieces]

    rules = f"Name Pieces\nSet P {len(board)} 1\n" + block("Solved", numbered(goal))
    for index, move in enumerate(cycles_of(request)):
        rules += block(f"Move {chr(ord('A') + index)}", moved(places, move))
    files = saved("rules.tws", rules), saved("board.scr", block("Scramble S", numbered(board)))
    start = time.perf_counter()
    printed = output(program, "-q", "-t", 1, "-M", 256, "--nowrite", *files)
    seconds = time.perf_counter() - start
    [answer] = [line for line in printed.splitlines() if line.startswith(" ")]
    return {"seconds": seconds, "total": len(answer.split())}


def like(request: Request, moves: int) -> Request:
    """The same puzzle, after so many random moves from its goal."""
    dice = random.Random(moves)
    _, pieces = pieces_of(request)
    all_moves = cycles_of(request)
    last = None
    for _ in range(moves):
        last = dice.choice([move for move in all_moves if move is not last])
        pieces = moved(pieces, dice.choice([last, [cycle[::-1] for cycle in last]]))
    return {**request, "board": written(pieces, len(str(request["board"]).split("/")[0].split()))}


def turning(peers: dict[str, str]) -> None:
    table("Rows, blocks and wheels, from a cold start", *HEADS)
    lines = (HERE.parents[1] / "tests/cases/pieces.jsonl").read_text().splitlines()
    large = [case for case in map(json.loads, lines) if case["request"]["kind"] == "pieces"][-7:]
    given = [(case["name"], case["request"]) for case in large]
    others = [(f"Like {case['name']}", like(case["request"], case["total"] + 1)) for case in large]
    ratios = []
    for name, request in given + others:
        if "twsearch" not in peers:
            row(name, verdict(limited(request)), "", "", "")
            continue
        ours, theirs = in_turns(
            partial(limited, request), partial(by_twsearch, peers["twsearch"], request)
        )
        require(ours["minimal"] and ours["total"] == theirs["total"], name)
        versus(f"{name}, {ours['total']} moves", ours["seconds"], "twsearch", theirs["seconds"])
        ratios.append(theirs["seconds"] / ours["seconds"])
    if ratios:
        means = [statistics.geometric_mean(part) for part in (ratios[:7], ratios[7:])]
        row("Geometric means", "", "", "", " and ".join(f"{mean:.1f}x" for mean in means))


def sliding(tiles: list[int], side: int) -> Request:
    return {"kind": "pieces", "board": written([str(tile or ".") for tile in tiles], side)}


def korf(peers: dict[str, str]) -> None:
    table("Korf's 100 fifteen puzzles", *HEADS)
    lines = (HERE / "korf.txt").read_text().splitlines()[2:]
    # Half a turn of the board puts the empty place last.
    boards = [[-int(tile) % 16 for tile in reversed(line.split())] for line in lines]
    requests = [sliding(board, 4) for board in boards]
    apart = [limited(request) for request in requests]
    require(
        all(run["minimal"] for run in apart) and sum(run["total"] for run in apart) == 5305, "Korf"
    )
    together = native("solve-once", requests)

    def by_slidy(some: list[list[int]]) -> float:
        text = "".join(" ".join(map(str, board)) + "\n" for board in some)
        start = time.perf_counter()
        lengths = output(*shlex.split(peers["slidy"]), text=text).split()
        require(len(lengths) == len(some), "slidy")
        return time.perf_counter() - start

    for name, seconds, batches in (
        ("In one process", together["seconds"], [boards]),
        ("A process each", sum(run["seconds"] for run in apart), [[board] for board in boards]),
    ):
        if "slidy" in peers:
            versus(name, seconds, "slidy", sum(map(by_slidy, batches)))
        else:
            row(name, duration(seconds), "", "", "")
    row("The slowest", duration(max(run["seconds"] for run in apart)), "", "", "")


def walked(side: int, moves: int, seed: int) -> list[int]:
    """Tiles after so many random slides, none of which undoes the last."""
    dice = random.Random(seed)
    tiles = [*range(1, side * side), 0]
    gap = before = len(tiles) - 1
    for _ in range(moves):
        near = [
            at
            for at in range(len(tiles))
            if abs(at // side - gap // side) + abs(at % side - gap % side) == 1
        ]
        before, gap = gap, dice.choice([at for at in near if at != before])
        tiles[before], tiles[gap] = tiles[gap], 0
    return tiles


def runescape(_: dict[str, str]) -> None:
    table("5x5 boxes from random slides", *HEADS)
    boards = [walked(5, 50 + seed % 20, seed) for seed in range(200)]
    runs = [(limited(sliding(board, 5)), board) for board in boards]
    runs = sorted(
        (run for run in runs if run[0]["lowerBound"] <= 55), key=lambda run: run[0]["seconds"]
    )
    require(all(run["minimal"] for run, _ in runs), "RuneScape")
    for name, (ours, board) in (("The median", runs[len(runs) // 2]), ("The slowest", runs[-1])):
        theirs = native("manhattan", *board)
        require(theirs["moves"] == ours["total"], name)
        work = f"{name} of {len(runs)} that need up to 55 moves: {ours['total']}"
        versus(work, ours["seconds"], "IDA* with Manhattan distances", theirs["seconds"])


def drafts(_: dict[str, str]) -> None:
    table("Boards that are shuffled whole", "Board", "First answer", "In 2 s", "In 10 s")
    for moves, side in (
        ("slide", 5),
        ("slide", 6),
        ("slide", 10),
        ("shift", 6),
        ("shift", 10),
        ("rotate", 5),
        ("rotate", 10),
    ):
        if moves == "slide":
            request = sliding(walked(side, 20_000, 1), side)
        else:
            pieces = [str(piece + 1) for piece in range(side * side)]
            board: Request = {"kind": "pieces", "moves": moves, "board": written(pieces, side)}
            request = like(board, 2000)
        first = limited(request, more=("--any",))
        later = [verdict(limited(request, seconds)) for seconds in (2, 10)]
        row(
            f"{side}x{side} `{moves}`",
            f"{first['total']:,} in {duration(first['seconds'])}",
            *later,
        )


def boxes(peers: dict[str, str]) -> None:
    table("Mora Jai boxes, in Node", *HEADS)
    if "blueprince" in peers:
        for name, ours, theirs in json.loads(
            output("node", HERE / "boxes.mjs", peers["blueprince"])
        ):
            versus(name, ours, "joric/blueprince", theirs)


SECTIONS = (turning, korf, runescape, drafts, boxes)
