"""The report as one HTML page, which has no script and fetches nothing."""

from pathlib import Path
from typing import Optional, Sequence

from . import charts, findings, words
from .charts import Bar
from .duels import against_baseline, contests_of, family_duels, flatteries
from .estimates import Estimate
from .markup import Markup, tag
from .outcomes import Outcomes
from .runs import Game, Operation, Run
from .tables import sized_boards

TITLE = "Which board is faster?"
HEADLINE_CAPTION = "The fastest bitboard against the fastest array"
FAMILY_KEYS = (("array", "array"), ("bitboard", "bitboard"))
HEAD = Markup('<meta charset="utf-8">\n'
              '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
              '<meta http-equiv="Content-Security-Policy"'
              ' content="default-src \'none\'; style-src \'unsafe-inline\'">\n')


def _headline_rows(run: Run) -> list[tuple[str, Estimate]]:
    return [(contest.game.title, contest.speed_up) for contest in contests_of(run)]


def headline_svg(run: Run) -> Optional[str]:
    rows = _headline_rows(run)
    return charts.speed_ups_svg(HEADLINE_CAPTION, rows) + "\n" if rows else None


def _operation_chart(game: Game, operation: Operation) -> Markup:
    notes = ["baseline"] + [words.comparison(duel.speed_up) for duel in against_baseline(operation)]
    caption = f"{operation.summary}. Time for each {operation.unit}"
    if operation.kind == "ladder":
        caption += "; each rung against the one before"
        notes = [note + (f"; {board.nodes:,.0f} nodes" if board.nodes else "")
                 for board, note in zip(operation.boards, notes)]
    if operation.kind == "trap":
        caption = f"a trap, which is to {caption}"
        proper = {duel.board.name: f"; {duel.rival.name} {words.duration(duel.rival.time)}"
                  for duel in flatteries(game, operation)}
        notes = [note + proper.get(board.name, "") for board, note in zip(operation.boards, notes)]
    rows = [Bar(board.name, board.family, board.time, note)
            for board, note in zip(operation.boards, notes)]
    if operation.kind in ("step", "trap") and game.empty_loop:
        rows.append(Bar("empty loop", "loop", game.empty_loop.time, "included in each time"))
    return charts.bars(operation.name, caption + ".", rows)


def _operation_charts(game: Game, *kinds: str) -> Markup:
    return tag("div", (_operation_chart(game, op) for op in game.of_kind(*kinds)), class_="charts")


def _boards(game: Game) -> Markup:
    if sized_boards(game):
        return charts.table(["board", "bytes", "what it is"],
                            [[b.name, f"{b.size:,}", b.summary] for b in sized_boards(game)])
    rows = {(board.name, board.summary): None for op in game.operations for board in op.boards
            if board.summary}
    return charts.table(["name", "what it is"], list(rows)) if rows else Markup()


def _game_section(game: Game, anchor: str) -> Markup:
    parts = [tag("h2", game.title, " ", tag("code", game.name)), tag("p", findings.verdict(game))]
    duels = family_duels(game, "job", "step")
    details = [_operation_charts(game, "job", "ladder", "step", "trap")]
    if duels:
        parts.append(charts.speed_ups(HEADLINE_CAPTION + ", at each operation",
                                      [(duel.operation.name, duel.speed_up) for duel in duels]))
        details = [tag("details", tag("summary", "Every board at every operation"),
                       charts.key(FAMILY_KEYS), details)]
    return tag("section", parts, _boards(game), details, id=anchor)


def _findings(run: Run) -> list[Markup]:
    parts = [tag("p", findings.headline(run), class_="headline")]
    if contests_of(run):
        parts.append(charts.speed_ups(HEADLINE_CAPTION, _headline_rows(run)))
    for heading, group in findings.sections(run):
        items = [tag("li", tag("b", finding.lead), " ", finding.text) for finding in group]
        parts += [tag("h2", heading), tag("ul", items, class_="findings")]
    return parts


def page(run: Run, solved: Sequence[Outcomes]) -> str:
    contents = [(f"game-{i}", game.title) for i, game in enumerate(run.games)]
    sections = [_game_section(game, anchor) for game, (anchor, _) in zip(run.games, contents)]
    if solved:
        contents.append(("outcomes", "Who wins"))
        sections.append(tag(
            "section", tag("h2", "Who wins"),
            tag("p", "Each ply's positions, by their result under perfect play."),
            charts.key(charts.OUTCOME_KEYS),
            tag("div", map(charts.outcomes, solved), class_="charts"), id="outcomes"))
    links = [tag("a", title, href=f"#{anchor}") for anchor, title in contents]
    style = Markup(Path(__file__).with_name("page.css").read_text(encoding="utf-8"))
    body = tag("body", tag("h1", TITLE), _findings(run),
               tag("h2", "Method"), tag("p", findings.method(run)),
               charts.table(["setting", "value"], list(run.facts.items())),
               tag("h2", "Details"), tag("nav", links), sections)
    head = tag("head", HEAD, tag("title", f"bitsolve: {TITLE}"), tag("style", style))
    return f"<!DOCTYPE html>\n{tag('html', head, body, lang='en')}\n"
