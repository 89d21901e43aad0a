"""Usage: process.py PROGRAM

Checks what needs a whole process without sanitizers: memory, ulimit -v and a terminal.
"""
import os
import pty
import re
import signal
import subprocess
import sys
import threading

PROGRAM = sys.argv[1]
MEGABYTE = 1024  # in the units of ulimit and of /proc


def peak_memory(process: "subprocess.Popen[bytes]") -> int:
    with open(f"/proc/{process.pid}/status") as status:
        return int(re.findall(r"VmHWM:\s*(\d+)", status.read())[0])


def check_a_million_lines() -> None:
    command = [PROGRAM, "solve", "connect4", "--file", "-", "--format", "json", "--threads", "2"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdin and process.stdout
        peaks = []
        for count in (1000, 1000000):
            feeder = threading.Thread(target=feed, args=(process, b"121212 18\n" * count))
            feeder.start()
            while count > 0:
                answers = os.read(process.stdout.fileno(), 1 << 20)
                assert answers, "the answers ended early"
                count -= answers.count(b"\n")
            feeder.join()
            peaks.append(peak_memory(process))
    assert process.returncode == 0
    # Answers that wait behind a slower one may fill the runner's queue, which is bounded.
    assert peaks[1] <= peaks[0] + 12 * MEGABYTE, f"peak memory grew: {peaks} kB"


def feed(process: "subprocess.Popen[bytes]", lines: bytes) -> None:
    assert process.stdin
    process.stdin.write(lines)
    process.stdin.flush()


def check_limits_in_little_memory() -> None:
    long_line = "{ head -c 150000000 /dev/zero | tr '\\0' 4; printf '\\n121212\\n'; } |"
    cases = [
        ("$0 solve connect4 274552224131661", 0, "draws"),
        ("$0 solve connect4 274552224131661 --threads 256", 0, "draws"),
        ("yes 121212 | head -999 | $0 solve connect4 --file - --threads 256", 0, "wins"),
        ("$0 solve connect4 274552224131661 --memory 64G", 0, "draws"),
        ("$0 solve connect4 --all", 3, "memory"),
        ("$0 solve mnk:5x5x4 --engine reference --memory 64G", 3, "memory"),
        ("$0 solve mnk:999999999x999999999x3", 2, "too large"),
        ("$0 solve connect4:64x64", 2, "too large"),
        ("$0 solve connect4 --threads 99999999999", 2, "1 to 256"),
        (long_line + "$0 show connect4 --file -", 1, "longer than 65,536 bytes"),
        ("yes '(' | $0 show go --file -", 1, "too large"),
        ("{ echo 'moves,note'; printf '4,\"'; yes | head -300; } | $0 show connect4 --file -",
         1, "quote is not closed"),
    ]
    for command, status, said in cases:
        script = f"ulimit -v {100 * MEGABYTE}; {command}"
        run = subprocess.run(["sh", "-c", script, PROGRAM], capture_output=True, text=True,
                             timeout=120)
        assert run.returncode == status and said in run.stdout + run.stderr, (
            f"{command}: status {run.returncode}\n{run.stdout[-500:]}{run.stderr[-500:]}")


def on_terminal(words: str, stop_at: bytes = b"", no_color: str = "") -> tuple[int, bytes]:
    """Runs the program on a terminal, and presses Ctrl-C when it shows `stop_at`."""
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": no_color}
    shown = b""
    with subprocess.Popen([PROGRAM, *words.split()], stdout=theirs, stderr=theirs,
                          env=environment) as process:
        os.close(theirs)
        try:
            while more := os.read(ours, 4096):
                shown += more
                if stop_at and stop_at in shown:
                    process.send_signal(signal.SIGINT)
                    stop_at = b""
        except OSError:  # the other end has closed
            pass
    os.close(ours)
    return process.returncode, shown


def check_terminal() -> None:
    assert b"\x1b[" in on_terminal("analyze tictactoe b2")[1]
    assert b"\x1b[" not in on_terminal("analyze tictactoe b2", no_color="1")[1]
    assert b"\x1b[" not in on_terminal("analyze tictactoe b2 --format json")[1]
    status, shown = on_terminal("solve connect4:9x7 --threads 1 --time-limit 60", b" nodes and ")
    after_progress = shown.rpartition(b"\r\x1b[K")[2]
    assert status == 130 and b"unknown for X to move (score from" in after_progress, shown
    assert b" nodes and " not in after_progress


check_terminal()
check_a_million_lines()
check_limits_in_little_memory()
print("process: memory, limits and the terminal are in order")
