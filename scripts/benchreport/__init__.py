"""What the bench-*.py scripts share. It knows no game: a run describes its own."""
