import json
import sys

from lightsout import bridge


def slices(request, number=1):
    replies = [json.loads(bridge.advance(number, json.dumps(request), 0))]
    while "progress" in replies[-1]:
        replies.append(json.loads(bridge.advance(number, "", 0)))
    return replies


def test_long_work_comes_in_slices():
    replies = slices({"op": "solve", "puzzle": {"board": ["1" * 19] * 19, "rule": "plus"}})
    assert len(replies) > 1
    assert len(replies[-1]["result"]["presses"]) == 141


def test_effects_name_only_cells_that_can_be_pressed():
    puzzle = {"board": ["0_0", "000"], "wiring": {"A2": [], "B2": [], "C2": []}}
    assert slices({"op": "effects", "puzzle": puzzle}) == [{"result": {"A1": [0, 2], "C1": [1, 4]}}]


def test_errors_carry_their_fix():
    assert slices({"op": "read", "text": "xo", "states": 2})[0]["error"]["symbols"] == ["x", "o"]
    assert slices({"op": "read", "text": "02", "states": 2})[0]["error"]["needed"] == 3


def test_a_large_search_asks_for_numpy(monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    monkeypatch.delitem(sys.modules, "lightsout.algebra.tables", raising=False)
    assert slices({"op": "solve", "puzzle": {"board": ["1" * 30] * 30}})[-1] == {"needs": "numpy"}


def test_a_cancelled_request_is_forgotten():
    bridge.advance(7, json.dumps({"op": "solve", "puzzle": {"board": ["1" * 41] * 43}}), 0)
    bridge.cancel(7)
    assert slices({"op": "effects", "puzzle": {"board": ["0"]}}, 7) == [{"result": {"A1": [0]}}]
