"""Usage: links.py PATH...  Follows each link of these Markdown pages, or those in these folders."""
import re
import sys
from pathlib import Path
from urllib.parse import unquote


def prose(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text(), flags=re.M | re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    found = re.findall(r"\]\(([^)]*)\)", re.sub(r"`[^`\n]*`", "", prose(page)))
    return [link for link in found if not re.match(r"[a-z]+:", link)]


def works(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / unquote(name) if name else page
    return target.exists() and (not anchor or target.suffix != ".md" or anchor in anchors(target))


def main(paths):
    pages = [page for path in paths for page in (path.rglob("*.md") if path.is_dir() else [path])]
    every = [(page, link) for page in pages for link in links(page)]
    broken = [f"{page}: broken link: {link}" for page, link in every if not works(page, link)]
    if broken or not every:
        sys.exit("\n".join(broken) or "no links were found")


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
