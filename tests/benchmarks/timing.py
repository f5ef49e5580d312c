import json
import subprocess
import sys
import time

# A child's peak memory starts at its parent's, so the parent must be a small one.
WATCHER = """
import json, resource, subprocess, sys, time
began = time.perf_counter()
ended = subprocess.run([sys.executable, "-m", "skirmish", *sys.argv[1:]], stdout=subprocess.DEVNULL)
print(json.dumps([time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss >> 10]))
sys.exit(ended.returncode)
"""


def timed_command(words, **options):
    """Seconds, the peak MB of its largest process, exit status and complaints."""
    ended = subprocess.run([sys.executable, "-c", WATCHER, *words], capture_output=True, text=True, **options)
    return *json.loads(ended.stdout), ended.returncode, ended.stderr


def seconds_each(work, inputs, rounds=5):
    """The mean over the inputs, in the best of several rounds after one to warm up."""
    times = []
    for _ in range(rounds + 1):
        began = time.perf_counter()
        for one in inputs:
            work(one)
        times.append((time.perf_counter() - began) / len(inputs))
    return min(times[1:])


def report(work, ours, peer, theirs):
    print(f"\n{work}: {ours * 1e6:,.1f} µs; {peer} {theirs * 1e6:,.1f} µs; {theirs / ours:,.1f}x")
    return theirs / ours
