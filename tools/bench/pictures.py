"""Measures the picture reader on a folder of labelled pictures. See docs/pictures.md."""

import argparse
import json
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Result:
    """What the command made of one picture."""

    board: str
    sure: bool
    seconds: float


def read(program: Path, picture: Path, flags: list[str]) -> Result:
    """Runs the command. The board is empty if it found none."""
    start = time.perf_counter()
    command = [str(program), "picture", "--json", *flags, "--", str(picture)]
    done = subprocess.run(command, capture_output=True, check=False)
    seconds = time.perf_counter() - start
    if done.returncode == 2 and b"found no" in done.stderr:
        return Result("", False, seconds)
    if done.returncode != 0:
        sys.exit(done.stderr.decode())
    reading = json.loads(done.stdout)
    return Result(reading["board"], reading["sure"], seconds)


def likeness(board: str) -> list[int | str]:
    """For each cell, the first that is in its state. That leaves out which state is which."""
    return [mark if mark in "/_" else board.index(mark) for mark in board]


def measure(program: Path, folder: Path, *, hinted: bool) -> None:
    """Prints each miss, and then the counts."""
    lines = (folder / "labels.jsonl").read_text(encoding="utf-8").splitlines()
    results: list[tuple[str, Result]] = []
    for label in (json.loads(line) for line in lines if line.strip()):
        board: str = label["board"]
        rows = board.split("/")
        states = label.get("states", 2)
        flags = ["--size", f"{len(rows)}x{len(rows[0])}", "--states", str(states)] if hinted else []
        result = read(program, folder / label["file"], flags)
        results.append((board, result))
        if result.board != board:
            verdict = "sure and wrong" if result.sure else "unsure and wrong"
            if likeness(result.board) == likeness(board):
                verdict += " in the order of its states"
            print(f"  {label['file']}: {verdict if result.board else 'no board'}")
    right = [result for board, result in results if result.board == board]
    alike = sum(likeness(result.board) == likeness(board) for board, result in results)
    sure = sum(result.sure for _, result in results)
    seconds = [result.seconds for _, result in results]
    title = "With size and states" if hinted else "With no help"
    print(
        f"{title}: {len(right)} of {len(results)} right, "
        f"{alike} apart from the order of the states, "
        f"{sure} sure, {sure - sum(result.sure for result in right)} sure and wrong; "
        f"median {statistics.median(seconds):.2f} s, most {max(seconds):.2f} s"
    )


def main() -> None:
    """Measures with no help, and with the shape given."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("folder", type=Path, help="with the pictures and labels.jsonl")
    arguments = parser.parse_args()
    if not (arguments.folder / "labels.jsonl").is_file():
        parser.error(f"{arguments.folder} has no labels.jsonl")
    for hinted in (False, True):
        measure(arguments.program, arguments.folder, hinted=hinted)


if __name__ == "__main__":
    main()
