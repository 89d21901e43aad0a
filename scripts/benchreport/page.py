"""The report as one HTML page, which has no script and fetches nothing."""

from pathlib import Path
from typing import Sequence

from . import charts, findings, grid, own, words
from .charts import Bar
from .duels import against_baseline, family_duels, flatteries
from .markup import Markup, tag
from .outcomes import Outcomes
from .runs import Board, Game, Operation, Run
from .tables import sized_boards, source_link

TITLE = "Which board is faster?"
KINDS = (("job", "Whole jobs"), ("step", "Steps"), ("apart", "Apart from the verdict"))
FAMILY_KEYS = (("array", "array"), ("bitboard", "bitboard"))
HEAD = Markup('<meta charset="utf-8">\n'
              '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
              '<meta http-equiv="Content-Security-Policy"'
              ' content="default-src \'none\'; style-src \'unsafe-inline\'">\n')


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
    rows = [Bar(board.label, board.family, board.time, note)
            for board, note in zip(operation.boards, notes)]
    if operation.kind in ("step", "trap") and game.empty_loop:
        rows.append(Bar("empty loop", "loop", game.empty_loop.time, "included in each time"))
    return charts.bars(operation.name, caption + ".", rows)


def _operation_charts(game: Game, *kinds: str) -> Markup:
    return tag("div", (_operation_chart(game, op) for op in game.of_kind(*kinds)), class_="charts")


def _boards(game: Game, folder: Path) -> Markup:
    def linked(board: Board) -> str:
        label = board.label
        return tag("a", label, href=source_link(board, folder)) if board.source else label

    if sized_boards(game):
        return charts.table(["board", "bytes", "what it is"],
                            [[linked(b), f"{b.size:,}", b.summary] for b in sized_boards(game)])
    rows = {(board.name, board.summary): None for op in game.operations for board in op.boards
            if board.summary}
    return charts.table(["name", "what it is"], list(rows)) if rows else Markup()


def _game_section(game: Game, anchor: str, folder: Path) -> Markup:
    notes = [tag("li", tag("b", note.lead), " ", note.text) for note in findings.notes(game)]
    details = [tag("ul", notes, class_="findings") if notes else Markup(),
               _operation_charts(game, "job", "ladder", "apart", "step", "trap")]
    groups = [(heading, family_duels(game, kind)) for kind, heading in KINDS]
    if any(duels for _, duels in groups):
        body = [charts.speed_ups(grid.CAPTION, groups), _boards(game, folder),
                tag("details", tag("summary", "Every board at every operation"),
                    charts.key(FAMILY_KEYS), details)]
    else:
        body = [*details, _boards(game, folder)]
    return tag("section", tag("h3", game.title, " ", tag("code", game.name)),
               tag("p", findings.verdict(game)), body, id=anchor)


def _outcomes(solved: Sequence[Outcomes]) -> list[Markup]:
    return [tag("p", "Each ply's positions, by their result under perfect play."),
            charts.key(charts.OUTCOME_KEYS),
            tag("div", map(charts.outcomes, solved), class_="charts")]


def page(run: Run, solved: Sequence[Outcomes], folder: Path) -> str:
    anchors = {game.name: f"game-{i}" for i, game in enumerate(run.games)}
    parts = [(standing.title, [charts.table(own.COLUMNS, standing.rows)])
             for standing in own.standings(run)]
    parts += [(heading, [_game_section(game, anchors[game.name], folder) for game in games])
              for heading, games in findings.parts(run)]
    parts += [("Who wins", _outcomes(solved))] if solved else []
    parts.append(("Method", [tag("p", findings.method(run)),
                             charts.table(["setting", "value"], list(run.facts.items()))]))
    found = grid.grid_of(run)
    body = tag("body", tag("h1", TITLE), grid.html(found, anchors) if found else "",
               tag("p", findings.headline(run), class_="headline"),
               tag("nav", (tag("a", heading, href=f"#part-{i}")
                           for i, (heading, _) in enumerate(parts))),
               (tag("div", tag("h2", heading), content, id=f"part-{i}")
                for i, (heading, content) in enumerate(parts)))
    style = Markup(Path(__file__).with_name("page.css").read_text(encoding="utf-8"))
    head = tag("head", HEAD, tag("title", f"bitsolve: {TITLE}"), tag("style", style))
    return f"<!DOCTYPE html>\n{tag('html', head, body, lang='en')}\n"
