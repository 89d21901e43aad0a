# The libraries, the man page and completion; `make install`, `make uninstall` and `make dist`.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
DOCDIR ?= $(DATADIR)/doc/bitsolve
OBJCOPY ?= $(shell $(CC) -print-prog-name=objcopy)

VERSION := $(shell sed -n 's/.*define BITSOLVE_VERSION "\(.*\)"/\1/p' solver/bitsolve_base.h)
SONAME := libbitsolve.so.$(firstword $(subst ., ,$(VERSION)))
HEADERS := $(wildcard solver/*.h)
LIBRARIES := $(BUILD)/libbitsolve.a $(BUILD)/libbitsolve.so
MANUALS := $(BUILD)/bitsolve.1 $(BUILD)/bitsolve.bash
# The manual, with what it links to.
PAGES = README.md $(shell find docs examples results -type f ! -name '*.pyc')

all: $(LIBRARIES)
# The manuals are written by a program, which a cross build cannot run.
ifneq ($(findstring $(shell uname -m),$(shell $(CC) -dumpmachine 2>/dev/null)),)
all: $(MANUALS)
endif

# Internal names are made local, so that they can't clash with those of the user's program.
$(BUILD)/libbitsolve.a: $(CORE)
	$(OBJCOPY) --wildcard --keep-global-symbol='bitsolve_*' $< $(BUILD)/obj/bitsolve.o
	rm -f $@
	$(AR) rcs $@ $(BUILD)/obj/bitsolve.o

$(BUILD)/libbitsolve.so: $(CORE)
	$(CC) -shared -Wl,-soname,$(SONAME) $(LINK_FLAGS) -o $(BUILD)/$(SONAME) $< $(LIBRARY_LIBS)
	ln -sf $(SONAME) $@

$(BUILD)/write-manual: $(call objects,$(call sources,scripts/manual)) \
                       $(filter-out %/cli/main.o,$(CLI_OBJECTS)) $(CORE)
	$(CC) $(LINK_FLAGS) -o $@ $^ $(CLI_LIBS)

$(BUILD)/bitsolve.1: $(BUILD)/write-manual
	$< page >$@

$(BUILD)/bitsolve.bash: $(BUILD)/write-manual
	$< completion >$@

.PHONY: install uninstall dist check-install check-make check-links check-dist
install: $(BUILD)/bitsolve $(LIBRARIES) $(MANUALS)
	install -D -m 755 $(BUILD)/bitsolve "$(DESTDIR)$(BINDIR)/bitsolve"
	install -D -m 644 -t "$(DESTDIR)$(INCLUDEDIR)" $(HEADERS)
	install -D -m 644 $(BUILD)/libbitsolve.a "$(DESTDIR)$(LIBDIR)/libbitsolve.a"
	install -D -m 755 $(BUILD)/$(SONAME) "$(DESTDIR)$(LIBDIR)/libbitsolve.so.$(VERSION)"
	ln -sf libbitsolve.so.$(VERSION) "$(DESTDIR)$(LIBDIR)/$(SONAME)"
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/libbitsolve.so"
	printf '%s\n' 'prefix=$(PREFIX)' 'libdir=$(LIBDIR)' 'includedir=$(INCLUDEDIR)' '' \
	    'Name: bitsolve' 'Description: Perfect play in board games' 'Version: $(VERSION)' \
	    'Cflags: -I"$${includedir}"' 'Libs: -L"$${libdir}" -lbitsolve' \
	    'Libs.private: $(LIBRARY_LIBS) -pthread' | \
	    install -D -m 644 /dev/stdin "$(DESTDIR)$(LIBDIR)/pkgconfig/bitsolve.pc"
	install -D -m 644 $(BUILD)/bitsolve.1 "$(DESTDIR)$(DATADIR)/man/man1/bitsolve.1"
	install -D -m 644 $(BUILD)/bitsolve.bash \
	    "$(DESTDIR)$(DATADIR)/bash-completion/completions/bitsolve"
	scripts/install-manual.sh "$(DESTDIR)$(DOCDIR)" \
	    "$$(realpath -ms --relative-to="$(DOCDIR)" "$(INCLUDEDIR)")" $(PAGES)

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/bitsolve" $(patsubst solver/%,"$(DESTDIR)$(INCLUDEDIR)/%",$(HEADERS)) \
	    $(foreach name,libbitsolve.a libbitsolve.so $(SONAME) libbitsolve.so.$(VERSION) \
	                   pkgconfig/bitsolve.pc,"$(DESTDIR)$(LIBDIR)/$(name)") \
	    $(foreach name,man/man1/bitsolve.1 bash-completion/completions/bitsolve, \
	              "$(DESTDIR)$(DATADIR)/$(name)") \
	    $(foreach name,$(PAGES:docs/%=%),"$(DESTDIR)$(DOCDIR)/$(name)")
	[ ! -d "$(DESTDIR)$(DOCDIR)" ] || find "$(DESTDIR)$(DOCDIR)" -type d -empty -delete

dist:
	scripts/make-archive.sh bitsolve-$(VERSION) $(BUILD)

check-install: $(BUILD)/bitsolve $(LIBRARIES) $(MANUALS)
	@MAKE='$(MAKE)' CC='$(CC)' DEBUG='$(DEBUG)' tests/install/staged.sh

check-make:
	@MAKE='$(MAKE)' tests/install/make.sh

check-links:
	@$(PYTHON) -B tests/install/links.py README.md docs results

check-dist: dist $(BUILD)/bitsolve
	@MAKE='$(MAKE)' tests/install/from-source.sh $(BUILD)/bitsolve-$(VERSION).tar.gz

TEST_TARGETS += check-install check-make check-links
CI_TARGETS += check-dist
