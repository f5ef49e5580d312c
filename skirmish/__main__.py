"""The first thing that runs."""

import gc
import os
import signal

INTERRUPTED = 130  # the exit status after Ctrl-C


def main() -> None:
    """Run the command line. Ctrl-C ends it quietly, even during the imports."""
    # A KeyboardInterrupt inside an import prints a traceback, or is lost, and there is nothing yet to tidy.
    usual = signal.signal(signal.SIGINT, lambda *given: os._exit(INTERRUPTED))
    gc.disable()  # imports make no garbage, and looking for some takes a tenth of the start
    from skirmish.cli.main import app

    gc.freeze()
    gc.enable()
    try:
        signal.signal(signal.SIGINT, usual)
        app(prog_name="skirmish")
    except KeyboardInterrupt:
        raise SystemExit(INTERRUPTED) from None


if __name__ == "__main__":
    main()
