"""Reading JSON whose every value is checked, so that an error can say where it is."""

import gzip
import json
import re
import zlib
from pathlib import Path
from typing import Optional, Union

from .failure import BadInput

LARGEST_FILE = 64 << 20
LONGEST_TEXT = 1000
# Control codes would reach the terminal, and a lone surrogate cannot be written.
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
# Far beyond any timing, and narrow enough that ratios of ratios stay finite.
LEAST_NUMBER, GREATEST_NUMBER = 1e-12, 1e18


class Node:
    def __init__(self, value: object, file: str, path: str = "") -> None:
        self.value, self.file, self.path = value, file, path

    def error(self, cause: str) -> BadInput:
        return BadInput(": ".join(part for part in (self.file, self.path, cause) if part))

    def optional(self, key: str) -> Optional["Node"]:
        if not isinstance(self.value, dict):
            raise self.error("expected an object")
        if key not in self.value:
            return None
        return Node(self.value[key], self.file, f"{self.path}.{key}".lstrip("."))

    def __getitem__(self, key: str) -> "Node":
        found = self.optional(key)
        if found is None:
            raise self.error(f'"{key}" is missing')
        return found

    def items(self) -> list["Node"]:
        if not isinstance(self.value, list):
            raise self.error("expected a list")
        return [Node(item, self.file, f"{self.path}[{i}]") for i, item in enumerate(self.value)]

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error("expected text")
        if UNPRINTABLE.search(self.value) or len(self.value) > LONGEST_TEXT:
            raise self.error(f"expected at most {LONGEST_TEXT} printable characters")
        return self.value

    def text_at(self, key: str) -> str:
        """Empty when the key is absent."""
        found = self.optional(key)
        return found.text() if found else ""

    def one_of(self, *choices: str) -> str:
        if self.text() not in choices:
            raise self.error(f"expected one of {', '.join(choices)}, not '{self.value}'")
        return self.text()

    def positive(self) -> float:
        if isinstance(self.value, bool) or not isinstance(self.value, (int, float)):
            raise self.error("expected a number")
        if not LEAST_NUMBER <= self.value <= GREATEST_NUMBER:
            raise self.error(f"expected a number from {LEAST_NUMBER:g} to {GREATEST_NUMBER:g}")
        return float(self.value)

    def count(self) -> int:
        return 0 if self.value == 0 else round(self.positive())

    def embedded(self) -> "Node":
        """The JSON that this string holds."""
        if not isinstance(self.value, str):
            raise self.error("expected text")
        return self.parse(self.value)

    def parse(self, source: Union[str, bytes]) -> "Node":
        try:
            return Node(json.loads(source), self.file, self.path)
        except json.JSONDecodeError as error:
            place = f"line {error.lineno}, column {error.colno}"
            raise self.error(f"not JSON at {place}: {error.msg}") from None
        except RecursionError:
            raise self.error("nested too deeply") from None
        except ValueError as error:
            raise self.error(f"not JSON: {error}") from None


def read_bytes(path: Path) -> bytes:
    """A file's content, unpacked if its name ends in .gz."""
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            content: bytes = file.read(LARGEST_FILE + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise BadInput(f"{path}: cannot be unpacked: {error}") from None
    if len(content) > LARGEST_FILE:
        raise BadInput(f"{path}: larger than {LARGEST_FILE >> 20} MiB")
    return content


def read_json(path: Path) -> Node:
    return Node(None, str(path)).parse(read_bytes(path))
