"""`make bench BOARD=PATH`, on copies of the examples that lie outside the tree."""

from support import BUILD, SOURCE, ScratchTest, code_blocks


class OwnBoard(ScratchTest):
    def bench(self, example, name, pattern, fault=("", ""), status=0):
        text = (SOURCE / "bench/examples" / example).read_text(encoding="utf-8")
        path = self.write(name, text.replace(*fault))
        return self.command("make", "-sC", SOURCE, f"BUILD={BUILD.relative_to(SOURCE)}", "bench",
                            f"BOARD={path}", f"FILTER={pattern}", "ROUNDS=6", status=status)

    def test_a_line_game(self):
        printed = self.bench("nibbles.h", "it's mine/nibbles.h", "/judge/grid")
        self.assertRegex(printed, r"Your board, nibbles, in Tic-tac-toe .* judge \S+ ns \d+ of 13 ")
        page = (BUILD / "bench/report.html").read_text(encoding="utf-8")
        self.assertIn("<b>nibbles (yours)</b>", page)
        self.assertIn('it%27s%20mine/nibbles.h"', page)

    def test_a_wrong_board_is_not_timed(self):
        expected, = code_blocks("benchmarks.md", "text")
        printed = self.bench("nibbles.h", "nibbles.h", "/judge/", status=2,
                             fault=("line < LINES", "line < LINES - 1"))
        self.assertIn(" ".join(expected.split()), printed)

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
