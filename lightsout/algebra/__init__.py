"""Linear algebra modulo a small number. It knows vectors, never grids."""
