# The theoretical scores of the 1977 world championship, each solved from 24 empty squares.

WTHOR_FILE ?= ../shared/data/othello/WTH_1977.wtb
WTHOR_EMPTIES ?= 24

.PHONY: check-wthor
check-wthor: $(BUILD)/bitsolve
	@if [ -r '$(WTHOR_FILE)' ]; then \
	    $< solve othello --file '$(WTHOR_FILE)' --empties $(WTHOR_EMPTIES) --check; \
	else echo 'check-wthor: skipped, needs $(WTHOR_FILE)'; fi

FULL_TARGETS += check-wthor
