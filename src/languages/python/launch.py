# Starts a student's program as `python main.py` would. ENTRY, PACKAGE, ROOTS, PACKAGES and NEEDS are set above.
import sys


def find_packages():
    import site

    for folder in PACKAGES:
        site.addsitedir(folder)
    site.setquit()
    site.sethelper()


def given_seed():
    import os

    return int(os.environ.get("GRADE_SEED", 1))


def seed_randomness():
    import os
    import random

    source, real_seed = random.Random(given_seed()), random.Random.seed

    def seed(self, a=None, version=2):
        real_seed(self, source.getrandbits(64) if a is None else a, version)

    random.Random.seed = seed
    random.seed = seed.__get__(random.random.__self__)
    random.seed()
    # SystemRandom, secrets, uuid and NumPy all draw on this.
    os.urandom = random._urandom = lambda count: bytes(source.getrandbits(8) for _ in range(count))


def seed_clock():
    # It moves a microsecond at each reading, and after a quarter of a second catches up with real time.
    import time

    seed, real_now = given_seed(), time.monotonic
    start = shown = 0

    def now():
        nonlocal start, shown
        start = start or real_now()
        elapsed = real_now() - start
        shown = max(shown + 1e-6, elapsed if elapsed > 0.25 else 0)
        return shown + seed * 1.001

    time.perf_counter, time.perf_counter_ns = now, lambda: int(now() * 1e9)
    time.time, time.time_ns = lambda: 1.7e9 + now(), lambda: int(time.time() * 1e9)


def seed_datetime():
    import datetime as module
    import time

    class datetime(module.datetime):
        @classmethod
        def now(cls, tz=None):
            return cls.fromtimestamp(time.time(), tz)

    module.datetime = datetime


def shorten_async_waits():
    import asyncio

    real_sleep = asyncio.sleep
    asyncio.sleep = lambda delay, result=None: real_sleep(delay if delay >= 30 else 0, result)


def shorten_waits():
    import os
    import time

    real_sleep, real_system = time.sleep, os.system

    def system(command):
        word = command.lower().replace(">", " ").split()[:1]
        if word in (["cls"], ["clear"]):
            print()
        elif word not in ([], ["pause"], ["color"], ["title"], ["mode"], ["chcp"]):
            return real_system(command)
        return 0

    time.sleep = lambda seconds: real_sleep(seconds) if seconds >= 30 else None
    os.system = system


def supply_msvcrt():
    import subprocess  # It takes any system that has msvcrt for Windows.

    module = sys.modules["msvcrt"] = type(sys)("msvcrt")
    module.getch = module.getche = lambda: b"\r"
    module.getwch = module.getwche = lambda: "\r"
    module.kbhit = lambda: False


def fit_thread_stacks():
    import threading

    # A thread's stack counts towards the memory limit in full, used or not.
    resize, largest = threading.stack_size, 64 << 20
    threading.stack_size = lambda size=largest: resize(min(size or largest, largest))
    resize(largest // 4)


def deepen_recursion():
    # Reaching a limit of a million takes a second, so it is that high only for a maze that is that large.
    os = __import__("nt" if sys.platform == "win32" else "posix")
    given = os.fstat(0)
    is_file = given.st_mode >> 12 == 8
    size = given.st_size + sum(entry.stat().st_size for entry in os.scandir("."))
    sys.setrecursionlimit(min(100000 + 2 * size, 1100000) if is_file else 1100000)


def start():
    for need in NEEDS:
        globals()[need]()
    build = sys.argv[0][: -len("launch.py")]
    path = sys.argv[0] = build + ENTRY
    sys.path[:1] = [build + root for root in ROOTS]
    main = type(sys)("__main__")
    main.__file__, main.__package__, main.__builtins__ = path, PACKAGE, __builtins__
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec")
    sys.modules["grade_launcher"], sys.modules["__main__"] = sys.modules["__main__"], main
    exec(code, main.__dict__)


start()
