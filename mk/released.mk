# What was released keeps working: the command's results, the exported names, and a C program.
# `make released-nodes` accepts new node counts, after a change that speeds up a search.

CLIENTS := $(addprefix $(BUILD)/client-,shared static today)
CLIENT = $(CC) -std=c99 -Wall -Wextra -Werror $(LINK_FLAGS) -o $@ $<

# The first two see the header as it was released.
$(BUILD)/client-shared: tests/released/client.c $(BUILD)/libbitsolve.so
	$(CLIENT) -Itests/released -L$(BUILD) -lbitsolve -Wl,-rpath,'$$ORIGIN'

$(BUILD)/client-static: tests/released/client.c $(BUILD)/libbitsolve.a
	$(CLIENT) -Itests/released $(BUILD)/libbitsolve.a $(LIBRARY_LIBS)

$(BUILD)/client-today: tests/released/client.c $(BUILD)/libbitsolve.a
	$(CLIENT) -Isolver $(BUILD)/libbitsolve.a $(LIBRARY_LIBS)

.PHONY: check-released released-nodes
check-released: $(BUILD)/bitsolve $(CLIENTS)
	@for client in $(CLIENTS); do $$client || exit 1; done
	@nm --dynamic --defined-only --format=just-symbols $(BUILD)/libbitsolve.so | \
	    { ! grep -vxFf - tests/released/exports.txt; } || { echo 'these are no longer exported'; exit 1; }
	@$(PYTHON) -B tests/released/check.py $<

released-nodes: $(BUILD)/bitsolve
	@$(PYTHON) -B tests/released/check.py $< --nodes

TEST_TARGETS += check-released
