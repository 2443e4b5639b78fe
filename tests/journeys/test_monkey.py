"""Seeded random use of the real window. For a long run: -n0 -s --monkey-rounds 200 --monkey-actions 500."""

import random

import psutil
from monkey import Monkey

EXAMPLES = [
    "three-decoders",
    "nile",
    "old-faithful",
    "two-modes",
    "banana",
    "two-patterns",
    "bars-and-stripes",
    "em-staircase",
]


def pytest_generate_tests(metafunc):
    first, count = (metafunc.config.getoption(name) for name in ("monkey_seed", "monkey_rounds"))
    metafunc.parametrize("seed", range(first, first + count))


def test_random_use(user, seed, request):
    user.window.resize(1280, 720)
    user.open_example(EXAMPLES[seed % len(EXAMPLES)])
    monkey = Monkey(user, random.Random(seed), filing=8 if seed % 3 == 2 else 1)
    for _ in range(request.config.getoption("monkey_actions")):
        monkey.act()
    monkey.undo_everything()
    user.controller.set_speed(float("inf"))
    user.controller.playback.toggle()  # the fixture closes the window in mid-run
    print(f"{psutil.Process().memory_info().rss >> 20} MB", end=" ", flush=True)
