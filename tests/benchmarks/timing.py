import time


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
