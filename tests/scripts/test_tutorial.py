"""docs/tutorial.md: its C is one program, and it and the commands print what the page shows."""

from support import BUILD, ScratchTest, code_blocks


class Tutorial(ScratchTest):
    def test_the_sessions_are_true(self):
        self.write("tictactoe.c", "\n".join(code_blocks("tutorial.md", "c")))
        self.command("cc", "-std=c11", "-Wall", "-Wextra", "-Werror", "-c", "tictactoe.c")
        (self.folder / "build").symlink_to(BUILD)
        sessions = code_blocks("tutorial.md", "console")
        self.assertGreater(len(sessions), 1)
        for session in sessions:
            command, shown = session.removeprefix("$ ").split("\n", 1)
            with self.subTest(command):
                self.assertIn(" ".join(shown.split()), self.command("sh", "-c", command))
