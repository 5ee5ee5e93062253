"""Check the fields of a puzzle with numbered lights: a network of buttons, or a graph."""

import re

from .. import limits
from ..errors import PuzzleError, quote
from ..grid import NEIGHBOR_RULES, Effect, Graph, Network
from ..messages import say
from ..puzzle import Lights, NamedGoal, Puzzle
from .checks import is_whole
from .json_fields import (
    Fields,
    choice,
    json_number,
    list_field,
    named_goal,
    too_few_states,
    whole_field,
)


def network_puzzle(fields: Fields, states: int) -> Puzzle:
    lights = _lights(fields["lights"], "lights", states)
    buttons = tuple(
        _button(wired, number, len(lights))
        for number, wired in enumerate(
            list_field(fields["buttons"], "buttons", limits.MAX_BUTTONS), 1
        )
    )
    columns = None
    if "columns" in fields:
        columns = whole_field(fields["columns"], "columns", 1, limits.MAX_LIGHTS)
    goal = _goal(fields.get("goal", "off"), len(lights), states)
    return Puzzle(Network(len(lights), buttons, columns), lights, states, goal)


def graph_puzzle(fields: Fields, states: int) -> Puzzle:
    lights = _lights(fields["lights"], "lights", states)
    pairs = enumerate(list_field(fields["edges"], "edges", limits.MAX_WIRES, least=0), 1)
    edges = {_edge(pair, number, len(lights)) for number, pair in pairs}
    if not (rule := choice(value := fields.get("rule", "plus"), NEIGHBOR_RULES)):
        raise PuzzleError(
            say(
                'On a graph, "rule" must be one of {rules}; not {value}.',
                rules=", ".join(NEIGHBOR_RULES),
                value=quote(value),
            )
        )
    goal = _goal(fields.get("goal", "off"), len(lights), states)
    return Puzzle(Graph(len(lights), tuple(sorted(edges)), rule), lights, states, goal)


def _edge(pair: object, number: int, lights: int) -> tuple[int, int]:
    a, b = map(json_number, pair) if isinstance(pair, list | tuple) and len(pair) == 2 else (0, 0)
    if not (is_whole(a, 1, lights) and is_whole(b, 1, lights)):
        raise PuzzleError(
            say(
                "Edge {edge} must be a pair of whole numbers from 1 to {high}.",
                edge=number,
                high=lights,
            )
        )
    if a == b:
        raise PuzzleError(say("Edge {edge} joins light {light} to itself.", edge=number, light=a))
    return (a - 1, b - 1) if a < b else (b - 1, a - 1)


def _goal(value: object, lights: int, states: int) -> NamedGoal | Lights:
    if not isinstance(value, list | tuple):
        return named_goal(value)
    if len(goal := _lights(value, "goal", states)) != lights:
        raise PuzzleError(
            say(
                '"goal" has {count, plural, one {# light} other {# lights}}, '
                'but "lights" has {lights}.',
                count=len(goal),
                lights=lights,
            )
        )
    return goal


def _button(wired: object, number: int, lights: int) -> Effect:
    if not isinstance(wired, list | tuple):
        raise PuzzleError(
            say(
                "Button {button} must be a list of light numbers, not {value}.",
                button=number,
                value=quote(wired),
            )
        )
    if len(wired) > limits.MAX_LIGHTS * limits.MAX_STATES:
        raise PuzzleError(
            say(
                "Button {button} lists {count, plural, one {# light} other {# lights}}, "
                "which is too many.",
                button=number,
                count=len(wired),
            )
        )
    if set(map(type, wired)) == {int} and min(wired) >= 1 and max(wired) <= lights:
        return tuple([light - 1 for light in wired])
    return tuple(_light_index(light, number, lights) for light in wired)


def _light_index(value: object, button: int, lights: int) -> int:
    if isinstance(value, str) and re.fullmatch("-?[0-9]{1,3}", value):
        value = int(value)
    if is_whole(number := json_number(value), -lights, lights) and number:
        # Light -n has the index ~(n - 1), which is -n again.
        return number - 1 if number > 0 else number
    raise PuzzleError(
        say(
            "A light of button {button} must be a whole number from 1 to {high}, "
            "with a minus if it turns back; not {value}.",
            button=button,
            high=lights,
            value=quote(value),
        )
    )


def _lights(value: object, field: str, states: int) -> Lights:
    entries = enumerate(list_field(value, field, limits.MAX_LIGHTS), 1)
    lights = tuple(_light_state(state, number, field) for number, state in entries)
    if (largest := max(lights)) >= states:
        problem = say(
            '"{field}" has a {digit}, but with {states} states a light goes from 0 to {top}.',
            field=field,
            digit=largest,
            states=states,
            top=states - 1,
        )
        raise too_few_states(problem, largest, has_zero=0 in lights)
    return lights


def _light_state(value: object, light: int, field: str) -> int:
    if is_whole(state := json_number(value), 0, limits.MAX_STATES - 1):
        return state
    raise PuzzleError(
        say(
            'Light {light} of "{field}" must be a whole number from 0 to {high}, not {value}.',
            light=light,
            field=field,
            high=limits.MAX_STATES - 1,
            value=quote(value),
        )
    )
