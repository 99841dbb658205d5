"""Pieces of interface that know no algorithm.

`marks`, `figure`, `explanation`, `controls`, `theme` and `layout` describe what to show and need no Qt. The rest show it.
"""
