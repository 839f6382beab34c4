#!/usr/bin/env python3
"""Time a scene through OpenGL on Mesa's llvmpipe: llvmpipe.py scene.json [--frames N] [--save out.png]

This is what a PC with no GPU driver does with a GPU game: additive anti-aliased lines, a
quarter-size bloom pyramid, then one pass for curvature, aberration, scanlines, vignette and grain.
Needs moderngl, numpy and pillow, and Mesa's EGL. LP_NUM_THREADS sets the threads.
Prints {"renderer", "median_ms", "lines_only_median_ms"}.
"""

import argparse
import itertools
import json
import statistics
import time
from collections.abc import Callable
from typing import Any

import moderngl
import numpy as np
from PIL import Image

LINE_VERTEX = """#version 330
in vec2 position; in vec4 local; in vec3 colour; uniform vec2 size;
out vec4 at; flat out vec3 tint;
void main() { at = local; tint = colour; gl_Position = vec4(position / size * 2 - 1, 0, 1); }"""
LINE_FRAGMENT = """#version 330
in vec4 at; flat in vec3 tint; out vec4 pixel;
void main() {
    float distance = length(vec2(max(abs(at.x) - at.z, 0), at.y));
    pixel = vec4(tint * clamp(at.w + 0.5 - distance, 0, 1), 1);
}"""
SCREEN_VERTEX = """#version 330
in vec2 corner; out vec2 uv;
void main() { uv = corner; gl_Position = vec4(corner * 2 - 1, 0, 1); }"""
BLUR_FRAGMENT = """#version 330
in vec2 uv; uniform sampler2D source; uniform vec2 d; uniform float gain; out vec4 pixel;
void main() {
    pixel = gain * 0.25 * (texture(source, uv + d) + texture(source, uv - d)
        + texture(source, uv + vec2(d.x, -d.y)) + texture(source, uv + vec2(-d.x, d.y)));
}"""
CRT_FRAGMENT = """#version 330
in vec2 uv; uniform sampler2D sharp; uniform sampler2D bloom; out vec4 pixel;
void main() {
    vec2 c = uv * 2 - 1; float r2 = dot(c, c);
    vec2 p = c * (1 + 0.04 * r2) * 0.5;
    vec3 light = vec3(texture(sharp, 0.5 + p * 1.002).r, texture(sharp, 0.5 + p).g, texture(sharp, 0.5 + p * 0.998).b);
    light += texture(bloom, 0.5 + p).rgb;
    float scanline = 1 - 0.15 * step(2, mod(gl_FragCoord.y, 3));
    float grain = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584)))) * 0.02;
    float inside = step(max(abs(p.x), abs(p.y)), 0.5);
    pixel = vec4(light * inside * scanline * (1 - 0.25 * r2) + grain, 1);
}"""


def quads(lines: Any) -> bytes:
    start, end, half = lines[:, 0:2], lines[:, 2:4], lines[:, 4:5] / 2
    reach = np.maximum(np.linalg.norm(end - start, axis=1, keepdims=True) / 2, 1e-6)
    along = (end - start) / (2 * reach)
    across = along[:, ::-1] * [-1, 1]
    corners = []
    for u, v in [(-1, -1), (1, -1), (1, 1), (-1, -1), (1, 1), (-1, 1)]:
        x, y = u * (reach + half + 0.5), v * (half + 0.5)
        corners.append(np.hstack([(start + end) / 2 + along * x + across * y, x, y, reach, half, lines[:, 5:8]]))
    return np.stack(corners, axis=1).astype("f4").tobytes()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scene")
    parser.add_argument("--frames", type=int, default=30)
    parser.add_argument("--save")
    args = parser.parse_args()
    with open(args.scene) as file:
        scene = json.load(file)
    size = scene["width"], scene["height"]
    gl = moderngl.create_standalone_context(backend="egl")

    def target(shrink: int) -> Any:
        texture = gl.texture((size[0] // shrink, size[1] // shrink), 4)
        texture.repeat_x = texture.repeat_y = False
        return gl.framebuffer(texture)

    def screen_pass(fragment: str) -> Any:
        program = gl.program(SCREEN_VERTEX, fragment)
        return gl.vertex_array(program, gl.buffer(np.array([0, 0, 2, 0, 0, 2], "f4")), "corner")

    program = gl.program(LINE_VERTEX, LINE_FRAGMENT)
    program["size"] = size
    lines = gl.vertex_array(program, gl.buffer(quads(np.array(scene["lines"]))), "position", "local", "colour")
    blur, crt = screen_pass(BLUR_FRAGMENT), screen_pass(CRT_FRAGMENT)
    crt.program["bloom"] = 1
    sharp, screen, pyramid = target(1), target(1), [target(n) for n in (4, 8, 16, 32)]
    gl.blend_func = moderngl.ONE, moderngl.ONE

    def resample(source: Any, destination: Any, gain: float) -> None:
        destination.use()
        source.color_attachments[0].use(0)
        blur.program["d"] = 1 / source.width, 1 / source.height
        blur.program["gain"] = gain
        blur.render()

    def draw_lines() -> None:
        sharp.use()
        sharp.clear()
        gl.enable(moderngl.BLEND)
        lines.render()

    def draw_frame() -> None:
        draw_lines()
        gl.disable(moderngl.BLEND)
        for source, destination in zip([sharp, *pyramid], pyramid):
            resample(source, destination, 1.0 if source is not sharp else 0.4)
        gl.enable(moderngl.BLEND)
        for destination, source in reversed(list(itertools.pairwise(pyramid))):
            resample(source, destination, 0.9)
        gl.disable(moderngl.BLEND)
        screen.use()
        sharp.color_attachments[0].use(0)
        pyramid[0].color_attachments[0].use(1)
        crt.render()

    def median_ms(draw: Callable[[], None]) -> float:
        times = []
        for _ in range(args.frames + 3):
            start = time.perf_counter()
            draw()
            gl.finish()
            times.append((time.perf_counter() - start) * 1000)
        return round(statistics.median(times[3:]), 3)

    result = {"renderer": gl.info["GL_RENDERER"], "lines_only_median_ms": median_ms(draw_lines)}
    print(json.dumps(result | {"median_ms": median_ms(draw_frame)}))
    if args.save:
        Image.frombytes("RGB", size, screen.read()).save(args.save)


if __name__ == "__main__":
    main()
