"""What a script says on standard error: its progress, and why it refuses its input."""

import os
import sys
from typing import Callable, NoReturn

EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130


class BadInput(Exception):
    """Its message names the place and the cause."""


def show_progress(text: str, lasting: bool = False) -> None:
    if sys.stderr.isatty():
        print(f"\r\033[K{text}", end="\n" if lasting else "", file=sys.stderr, flush=True)
    elif lasting:
        print(text, file=sys.stderr, flush=True)


def run_script(main: Callable[[], int]) -> NoReturn:
    try:
        status = main()
        sys.stdout.flush()
        sys.exit(status)
    except BadInput as error:
        message = str(error)
    except OSError as error:
        message = f"{error.filename or 'cannot write'}: {error.strerror}"
    except KeyboardInterrupt:
        sys.exit(EXIT_INTERRUPTED)
    print(f"{os.path.basename(sys.argv[0])}: {message}", file=sys.stderr)
    sys.exit(EXIT_BAD_INPUT)
