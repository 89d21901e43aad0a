"""`make bench BOARD=PATH`, on copies of the examples that lie outside the tree."""

from support import BUILD, SOURCE, ScratchTest, code_blocks

MAKE = "make", "-sC", SOURCE, f"BUILD={BUILD.relative_to(SOURCE)}"


class OwnBoard(ScratchTest):
    def bench(self, example, name, pattern, fault=("", ""), status=0):
        text = (SOURCE / "bench/examples" / example).read_text(encoding="utf-8")
        path = self.write(name, text.replace(*fault))
        return self.command(*MAKE, "bench", f"BOARD={path}", f"FILTER={pattern}", "ROUNDS=6",
                            status=status)

    def test_a_line_game(self):
        printed = self.bench("nibbles.h", "it's mine/nibbles.h", "/judge/grid")
        self.assertRegex(printed, r"Your board, nibbles, in Tic-tac-toe .* judge \S+ ns \d+ of 13 ")
        page = (BUILD / "bench/report.html").read_text(encoding="utf-8")
        self.assertIn("<b>nibbles (yours)</b>", page)
        self.assertIn('it%27s%20mine/nibbles.h"', page)

    def test_a_wrong_board_is_not_timed(self):
        expected = code_blocks("benchmarks.md", "text")[0]
        printed = self.bench("nibbles.h", "nibbles.h", "/judge/", status=2,
                             fault=("line < LINES", "line < LINES - 1"))
        self.assertIn(" ".join(expected.split()), printed)

    def test_wrong_rules_are_shown_where_they_first_go_wrong(self):
        start = "." * 27 + "OX......XO" + "." * 27 + " X"
        for fault, expected in (
                (("[d]; n++", "[d] && n < 7; n++"), code_blocks("benchmarks.md", "text")[1]),
                (("? n - 1 : 0", "? n - 1 : n - 1"), f"at {start} extra: c3 (18), e3 (20), f4"),
                (("] = square;", "] = ~square;"), "missing: d3 (19), c4 (26), f5 (37), e6 (44) "
                                                  "extra: ? (-20), ? (-27), ? (-38), ? (-45)"),
                (("n >= 0; n--", "n > 0; n--"), f"at {start} after "),
                (("lead > 0 ? VERDICT_WON", "lead > 0 ? VERDICT_DRAWN"), "judge gives 0, not 1"),
                (("p->to_move = !p->to_move;", "__builtin_trap();"), "crashed (")):
            self.assertIn(" ".join(expected.split()),
                          self.bench("othello-bytes.c", "othello-bytes.c", "/moves/", fault, 2))

    def test_a_header_as_editors_save_it_under_a_tilde(self):
        text = (SOURCE / "bench/examples/nibbles.h").read_text(encoding="utf-8")
        self.write("b.h", '\ufeff#define BOARD_GAMES "square3,gomoku" /* not "go" */\r\n'
                   + text.replace("#define BOARD_GAMES", "//").replace("\n", "\r\n"))
        self.assertIn("but not 'gomoku'", self.command(
            "env", f"HOME={self.folder}", *MAKE, "bench", "BOARD=~/b.h", status=2))

    def test_go_and_life(self):
        for game, symbol, member, title in (("go9", "go_array", "ops", "Go 9x9"),
                                            ("life", "life_array", "life", "Life")):
            text = (SOURCE / "board" / game.rstrip("9") / "array.hot.c").read_text(encoding="utf-8")
            path = self.write("mine.c", text.replace(f"CPU_NAME({symbol})", "mine") + (
                f'#include "bench/entrant.h"\n'
                f'const bench_entrant own_board = {{"{game}", BENCH_ARRAY, .{member} = &mine}};\n'))
            self.assertRegex(self.command(*MAKE, "bench", f"BOARD={path}", "FILTER=/get/",
                                          "ROUNDS=6"), rf"Your board, mine, in {title} .* get ")

    def test_othello_under_a_name_that_is_taken(self):
        printed = self.bench("othello-bytes.c", "array.c", "/(set|alpha-beta)/")
        self.assertRegex(printed, r"Your board, my-array, in Othello .* of 6 mailbox: ")

    def test_what_is_no_board_is_refused(self):
        for example, name, fault, message in (
                ("nibbles.h", "board.txt", ("", ""), "give a .h file"),
                ("nibbles.h", "b.h", ('"square3"', '"chess"'), "but not 'chess'"),
                ("othello-bytes.c", "b.c", ("own_board", "mine"), "does not define own_board"),
                ("othello-bytes.c", "b.c", ('"othello",', '"reversi",'), "own_board.game must be"),
                ("othello-bytes.c", "b.c", (".play = play,", ""), "lacks a part")):
            self.assertIn(message, self.bench(example, name, "", fault, status=2))
