"""HTML and SVG in which text is always escaped, so that no name can become markup."""

import html
from typing import Iterable, Union


class Markup(str):
    """Text that is already markup."""


Child = Union[str, Iterable[str]]


def tag(name: str, *children: Child, **attributes: object) -> Markup:
    """tag("p", "a < b", class_="note"). An underscore in an attribute's name is a hyphen."""
    opening = name + "".join(f' {key.rstrip("_").replace("_", "-")}="{html.escape(str(value))}"'
                             for key, value in attributes.items())
    parts = [part for child in children for part in ([child] if isinstance(child, str) else child)]
    inside = "".join(part if isinstance(part, Markup) else html.escape(part, quote=False)
                     for part in parts)
    line_end = "\n" if name in ("figure", "li", "tr", "section", "g") else ""
    return Markup(f"<{opening}>{inside}</{name}>{line_end}")
