"""The command, on puzzles of every shape."""

import io
import json
import sys

import pytest

from lightsout import read, solve
from lightsout.cli import main

HEXAGON = " # #\n# # #\n # #"
PATH = "1 2\n2 3\n3 4"
MACHINES = "[#..#] (0,1) (1,2) (2,3) {3,5,4,7}\n[.#] (0,1) (1) {1,2}"


@pytest.fixture
def run(monkeypatch, capsys):
    def run(command, stdin=""):
        text = stdin if isinstance(stdin, str) else json.dumps(stdin)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return main(command.split()), *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("options", "text", "presses"),
    [
        ("", HEXAGON, ["B2"]),
        ("--tiling hex", "11/111/11", ["B2"]),
        ("--rule 111/101/111", "###/#.#/###", ["B2"]),
        ("--states 4", "010/111/010", ["B2"] * 3),
        ("--states 4 --two-way", "010/111/010", ["-B2"]),
        ("--states 4 --two-way --first 1", "121/222/121", ["-B2"]),
        ("--as edges --goal on", PATH, ["1", "4"]),
        ("--as edges --goal on --rule neighbors", PATH, ["2", "3"]),
        ("--as matrix --goal 1100", "0100/1010/0101/0010", ["1"]),
        ("--as graph6 --goal on", "Ch", ["1", "4"]),
    ],
)
def test_options_choose_the_shape(run, options, text, presses):
    status, out, _ = run(f"solve --json {options}", text)
    assert (status, json.loads(out)["presses"]) == (0, presses)


@pytest.mark.parametrize(
    ("options", "text", "advice"),
    [
        ("", PATH, "use --as edges."),
        ("", "Ch", "use --as graph6."),
        ("", "0100/1010/0101/0010", "use --as matrix."),
        ("--as edges", PATH, "use --goal on."),
        ("--as edges", "1,2\n2,3\n4,", 'Read "4" in line 3 as a vertex'),
        ("", MACHINES, "Ignored the numbers in braces."),
    ],
)
def test_advice_goes_to_standard_error(run, options, text, advice):
    assert advice in run(f"solve {options}", text)[2]


def test_a_batch_ends_with_its_total(run):
    status, out, _ = run("solve", MACHINES)
    assert (status, out.splitlines()[-1]) == (0, "Total: 4 presses for 2 puzzles.")


def test_json_keeps_the_total_off_standard_output(run):
    _, out, err = run("solve --json", MACHINES)
    assert [json.loads(line)["presses"] for line in out.splitlines()] == [["1", "2", "3"], ["2"]]
    assert err.endswith("Total: 4 presses for 2 puzzles.\n")


def test_the_total_counts_what_was_left_out(run):
    status, out, _ = run("solve", '{"board": ["11"]}\n{"board": ["10"]}\n{"board": 5}\n')
    assert status == 2
    assert out.endswith("Total: 1 press for 1 of 3 puzzles. 1 was impossible. 1 was refused.\n")


@pytest.mark.parametrize(
    ("puzzle", "lines"),
    [
        (HEXAGON, ["    A1-B1    .   .", "    A2-C2  .   1   .", "    B3-C3    .   ."]),
        (
            {"board": ["11_", "111", "_11"], "tiling": "hex", "turned": True},
            ["  A1  A2  B3", "       .", "   .       .", "       1"],
        ),
        ({"lights": [1, 1, 0], "edges": [[1, 2], [2, 3]]}, ["   1 changes 1 2"]),
        (
            {"board": ["110"], "states": 4, "two_way": True},
            ["A press with - goes backwards.", "", "     A  B  C", "  1 -1  .  ."],
        ),
        (
            {"board": ["010"], "force": True},
            ["A press with ! is forced: it changes that cell alone.", "", "     A  B  C"],
        ),
        (
            {"lights": [0, 2], "buttons": [[1], [2]], "states": 3, "look": "number"},
            ["The values, counted from 1: 1 3", "1 press, in any order: 2"],
        ),
    ],
    ids=["rows", "columns", "graph", "backward", "forced", "numbers"],
)
def test_the_report_draws_each_shape(run, puzzle, lines):
    assert "\n".join(lines) + "\n" in run("solve", puzzle)[1]


@pytest.mark.parametrize(
    ("options", "text", "by_presses"),
    [
        ("-", HEXAGON, [1, 7, 13, 9, 2]),
        ("--as edges", PATH, [1, 4, 6, 4, 1]),
        ("--as graph6", "C~", [1, 1]),
        ("--size 2x2", "", [1, 4, 6, 4, 1]),
    ],
)
def test_analyze_takes_any_puzzle(run, options, text, by_presses):
    assert json.loads(run(f"analyze --json {options}", text)[1])["by_presses"] == by_presses


@pytest.mark.parametrize(
    ("options", "text", "layout"),
    [
        ("-", HEXAGON, read(HEXAGON)),
        ("--as edges", PATH, read(PATH, graph="edges")),
        ("--tiling hex --size 3x4", "", read("0000/0000/0000", tiling="hex")),
        ("--size 3x3 --states 4 --two-way", "", read("000/000/000", states=4, two_way=True)),
    ],
)
def test_what_generate_prints_reads_back_with_its_par(run, options, text, layout):
    puzzle = read(run(f"generate --presses 3 --seed 1 {options}", text)[1])
    assert (puzzle.layout, len(solve(puzzle).presses)) == (layout.layout, 3)


def test_analyze_reads_a_file(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "hexagon.txt").write_text(HEXAGON)
    assert run("analyze hexagon.txt")[1].startswith("Rank 5, nullity 2.\n32 of 128 boards")


@pytest.mark.parametrize(
    ("options", "text", "cause"),
    [
        ("- --purple 1", HEXAGON, "need square cells"),
        ("--as edges --purple 1", PATH, "need a grid"),
        ("--as edges --symmetric", PATH, "this puzzle is a graph"),
    ],
)
def test_generate_refuses_what_a_shape_lacks(run, options, text, cause):
    status, out, err = run(f"generate --presses 2 {options}", text)
    assert (status, out) == (2, "")
    assert cause in err
