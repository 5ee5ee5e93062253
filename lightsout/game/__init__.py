"""Boards with a proven par, the levels, and the review of a win."""
