#!/usr/bin/env python3
"""Write a benchmark scene as JSON: scenes.py {play,storm,long} SEED [WIDTH HEIGHT] > scene.json

A scene is {"width", "height", "lines": [[x0, y0, x1, y1, width, r, g, b], ...]}:
pixels from the top left, colours 0..1, added onto black.
"""

import itertools
import json
import math
import random
import sys
from collections.abc import Iterator
from typing import Any

PALETTE = [(0.1, 0.8, 1.0), (1.0, 0.35, 0.05), (1.0, 0.1, 0.5), (0.5, 1.0, 0.9), (0.9, 0.9, 1.0)]
# (floor, walls, ships, sparks)
KINDS = {"play": (True, 120, 40, 1500), "storm": (True, 120, 400, 20000), "long": (False, 1000, 0, 0)}


def hex_floor(width: int, height: int) -> Iterator[list[float]]:
    radius = height / 22
    step_x, step_y = radius * 1.5, radius * math.sqrt(3)
    for column in range(int(width / step_x) + 2):
        for row in range(int(height / step_y) + 2):
            x, y = column * step_x, (row + column % 2 / 2) * step_y
            corners = [(x + radius * math.cos(k * math.pi / 3), y + radius * math.sin(k * math.pi / 3)) for k in range(4)]
            glow = 0.2 + 0.15 * math.sin(x / width * 11 + y / height * 5)
            for a, b in itertools.pairwise(corners):
                yield [*a, *b, 1.5, 0.1 * glow, 0.5 * glow, glow]


def scene(kind: str, seed: int, width: int, height: int) -> dict[str, Any]:
    rng = random.Random(seed)
    floor, walls, ships, sparks = KINDS[kind]
    scale = height / 1080
    lines = list(hex_floor(width, height)) if floor else []

    def point() -> tuple[float, float]:
        return rng.uniform(0, width), rng.uniform(0, height)

    def stroke(shortest: float, longest: float, thickness: float) -> list[float]:
        (x, y), angle, length = point(), rng.uniform(0, math.tau), rng.uniform(shortest, longest) * scale
        return [x, y, x + length * math.cos(angle), y + length * math.sin(angle), thickness, *rng.choice(PALETTE)]

    lines += [stroke(100, 600, 3.0) for _ in range(walls)]
    for _ in range(ships):
        (x, y), colour = point(), rng.choice(PALETTE)
        hull = [(x + rng.uniform(-30, 30) * scale, y + rng.uniform(-30, 30) * scale) for _ in range(24)]
        lines += [[*a, *b, 2.0, *colour] for a, b in zip(hull, hull[1:] + hull[:1])]
    lines += [stroke(4, 24, 2.0) for _ in range(sparks)]
    for line in lines:
        line[4] = max(1.0, line[4] * scale)
    return {"width": width, "height": height, "lines": [[round(v, 3) for v in line] for line in lines]}


if __name__ == "__main__":
    size = [int(v) for v in sys.argv[3:5]] or [1920, 1080]
    json.dump(scene(sys.argv[1], int(sys.argv[2]), *size), sys.stdout)
