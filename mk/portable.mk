# `make PORTABLE=1` builds the library with no threads, no mmap and no .incbin, in build/portable.

ifeq ($(PORTABLE),1)
THREAD_FLAGS :=
PREPROCESS += -DBITSOLVE_PORTABLE

$(BUILD)/built-in.c: scripts/embed.sh $(CONNECT4_BOOK) $(OTHELLO_WEIGHTS)
	@mkdir -p $(@D)
	scripts/embed.sh $(call sources,solver) >$@

$(BUILD)/obj/built-in.o: $(BUILD)/built-in.c
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<
endif

.PHONY: portable
portable:
	@$(MAKE) --no-print-directory PORTABLE=1 BUILD=$(BUILD)/portable CFLAGS=-Og \
	    $(BUILD)/portable/bitsolve
	! nm -u $(BUILD)/portable/obj/core.o | grep -E 'pthread_|mmap|memfd_|madvise|sched_'
	@tests/platforms.sh $(BUILD)/portable/bitsolve

CI_TARGETS += portable
