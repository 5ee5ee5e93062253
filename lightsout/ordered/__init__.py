"""The search over positions, for puzzles where a press is not always allowed.

A position is the lights and, where presses alternate, whose turn it is. A move is a press by its
number, and a route is a list of moves. The algebra supplies lower bounds, by ignoring the order.
"""
