"""The points that the point labs share: their sources, their canvas and its tools."""
