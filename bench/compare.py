#!/usr/bin/env python3
"""Time Vectorcade beside llvmpipe, vello_cpu, Blend2D and tiny-skia, and print Markdown tables.

Each figure is the median of several rounds, and each round runs every contender in turn, so that
a machine whose speed drifts treats them alike.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any

import scenes

HERE = Path(__file__).resolve().parent
RELEASE = Path(os.environ.get("CARGO_TARGET_DIR", HERE.parent / "target")) / "release"


def result(*command: object, **environment: str) -> dict[str, Any]:
    ran = subprocess.run([str(word) for word in command], env=os.environ | environment, stdout=subprocess.PIPE, check=True)
    return json.loads(ran.stdout)


def ours(*arguments: object) -> float:
    return result(RELEASE / "vectorcade", "bench", *arguments)["median_ms"]


def one_round(scene: Path, mesa: dict[str, str]) -> dict[str, float]:
    times = result(RELEASE / "examples/peers", scene) | result(sys.executable, HERE / "blend2d_lines.py", scene)
    for threads in (1, 2):
        peer = result(sys.executable, HERE / "llvmpipe.py", scene, "--frames", 15, LP_NUM_THREADS=str(threads), **mesa)
        if "llvmpipe" not in peer["renderer"]:
            sys.exit(f"OpenGL gave {peer['renderer']}, not llvmpipe")
        times[f"llvmpipe_{threads}"] = peer["median_ms"]
        times[f"all_{threads}"] = ours("--scene", scene, "--threads", threads)
        times[f"lines_{threads}"] = ours("--scene", scene, "--threads", threads, "--effects", "off")
    times["baseline_1"] = ours("--scene", scene, "--threads", 1, "--simd", "baseline", "--frames", 60)
    return times


def table(columns: list[str], rows: dict[str, list[str]]) -> None:
    print(f"\n| {' | '.join(columns)} |\n{'|---' * len(columns)}|")
    for label, cells in rows.items():
        print(f"| {label} | {' | '.join(cells)} |")


def beside_peers(files: dict[str, Path], rounds: int, mesa: dict[str, str]) -> None:
    rows = defaultdict(list)
    for scene in files.values():
        taken = [one_round(scene, mesa) for _ in range(rounds)]
        ms = {key: statistics.median(times[key] for times in taken) for key in taken[0]}
        for label, key, rival in [
            ("All effects: llvmpipe, 2 threads", "llvmpipe_2", None),
            ("**Ours**, 2 threads", "all_2", ms["llvmpipe_2"]),
            ("llvmpipe, 1 thread", "llvmpipe_1", None),
            ("**Ours**, 1 thread", "all_1", ms["llvmpipe_1"]),
            ("**Ours**, 1 thread, baseline SIMD", "baseline_1", ms["llvmpipe_1"]),
            ("Lines only: tiny-skia, 1 thread", "tiny_skia_1_ms", None),
            ("Blend2D, 1 thread", "blend2d_1_ms", None),
            ("vello_cpu, 1 thread", "vello_cpu_1_ms", None),
            ("**Ours**, 1 thread, against the faster", "lines_1", min(ms["blend2d_1_ms"], ms["vello_cpu_1_ms"])),
            ("vello_cpu, 2 threads", "vello_cpu_2_ms", None),
            ("**Ours**, 2 threads, against that", "lines_2", ms["vello_cpu_2_ms"]),
        ]:
            rows[label].append(f"{ms[key]:.2f} (**{rival / ms[key]:.1f}×**)" if rival else f"{ms[key]:.1f}")
        rows["Our two threads over our one, all effects"].append(f"{ms['all_1'] / ms['all_2']:.2f}×")
    table(["ms a frame", *files], rows)


def growth(play: Path, storm: Path, folder: Path) -> None:
    sizes = ["854x480", "1280x720", "1920x1080", "2560x1440", "3840x2160"]
    table(["play at", *sizes], {"ms": [f"{ours('--scene', play, '--size', size, '--threads', 2):.2f}" for size in sizes]})

    scene, counts, times = json.loads(storm.read_text()), [1_000, 3_000, 10_000, 30_000, 100_000, 300_000], []
    for count in counts:
        lines = [scene["lines"][index * 7919 % len(scene["lines"])] for index in range(count)]
        (folder / "many.json").write_text(json.dumps(scene | {"lines": lines}))
        times.append(f"{ours('--scene', folder / 'many.json', '--threads', 2, '--frames', 30):.2f}")
    table(["Lines from storm", *(f"{count:,}" for count in counts)], {"ms": times})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--mesa", type=Path, help="a prefix that holds a newer Mesa than the system's")
    args = parser.parse_args()
    mesa = {"EGL_PLATFORM": "surfaceless", "LIBGL_ALWAYS_SOFTWARE": "1", "EGL_LOG_LEVEL": "fatal"}
    if args.mesa:
        mesa["LD_LIBRARY_PATH"] = str(args.mesa / "lib")
        mesa["__EGL_VENDOR_LIBRARY_DIRS"] = str(args.mesa / "share/glvnd/egl_vendor.d")

    for target in (["--bin", "vectorcade"], ["-p", "vectorcade-raster", "--example", "peers"]):
        subprocess.run(["cargo", "build", "--release", *target], cwd=HERE.parent, check=True)
    with tempfile.TemporaryDirectory() as name:
        files = {kind: Path(name, f"{kind}.json") for kind in scenes.KINDS}
        for kind, file in files.items():
            file.write_text(json.dumps(scenes.scene(kind, args.seed, 1920, 1080)))
        beside_peers(files, args.rounds, mesa)
        growth(files["play"], files["storm"], Path(name))


if __name__ == "__main__":
    main()
