# `make connect4-book` makes the built-in book again: see docs/connect4.md.

CONNECT4_BOOK := solver/games/connect4/7x6.book

$(BUILD)/obj/solver/games/connect4/adapter.o: $(CONNECT4_BOOK)

.PHONY: connect4-book
connect4-book: $(BUILD)/bitsolve
	$< table build connect4 --depth 10 --memory 8G -o $(BUILD)/7x6.book
	cp $(BUILD)/7x6.book $(CONNECT4_BOOK)
