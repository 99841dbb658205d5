"""Pieces of interface that know no algorithm.

Those that labs import (marks, figure, explanation, controls, trellis, grid, picture, theme) only describe what to
show, and need no Qt. The rest show it.
"""
