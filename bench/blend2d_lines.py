#!/usr/bin/env python3
"""Time Blend2D (one thread) on a scene's lines: blend2d_lines.py scene.json

Generous to the peer: strokes are turned into quads outside the timing, and batched into one
path a colour (the floor's shades rounded to 1/16), so Python's call overhead does not count.
"""

import collections
import json
import math
import statistics
import sys
import time

import blend2d

with open(sys.argv[1]) as file:
    scene = json.load(file)
paths: dict[tuple[int, ...], blend2d.Path] = collections.defaultdict(blend2d.Path)
for x0, y0, x1, y1, width, *colour in scene["lines"]:
    scale = width / 2 / max(math.hypot(x1 - x0, y1 - y0), 1e-6)
    dx, dy = (y0 - y1) * scale, (x1 - x0) * scale
    path = paths[tuple(min(255, round(c * 16) * 16) for c in colour)]
    path.move_to(x0 + dx, y0 + dy)
    for x, y in [(x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)]:
        path.line_to(x, y)
    path.close()
image = blend2d.Image(scene["width"], scene["height"])
context = blend2d.Context(image)
times = []
for _ in range(25):
    start = time.perf_counter()
    context.set_fill_style_rgba(0, 0, 0, 255)
    context.fill_all()
    for colour, path in paths.items():
        context.set_fill_style_rgba(*colour, 255)
        context.fill_path(path)
    times.append((time.perf_counter() - start) * 1000)
print(json.dumps({"blend2d_1_ms": round(statistics.median(times[4:]), 3)}))
