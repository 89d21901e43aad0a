# The explorer: see docs/explorer.md.
#
#   make web         installs what is missing, builds $(BUILD)/web/bitsolve.html, and opens it
#   make check-web   checks the types, lints, and drives the page in headless Chromium

WEB := $(BUILD)/web
WEB_PAGE := $(WEB)/bitsolve.html
# The page plays three games, and solves none of them whole.
WEB_GAMES := lines mnk connect4 othello
WEB_SOURCES := $(wildcard board/*.c solver/games/*.c) $(call sources,web/bridge \
                 $(addprefix board/,bits $(WEB_GAMES)) $(addprefix solver/games/,$(WEB_GAMES)) \
                 $(addprefix solver/,api database platform play search))
WEB_HEADERS := $(shell find board solver web/bridge -name '*.h' 2>/dev/null)

# Debian's Emscripten finds its JavaScript there.
EMCC ?= NODE_PATH=/usr/share/nodejs emcc
WEB_FLAGS := -O3 -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext
# uthash, xxHash and zstd's header are the system's, and come after Emscripten's own C library.
WEB_COMPILE = $(EMCC) -std=c11 $(WEB_FLAGS) -I. -Isolver -idirafter /usr/include -DNDEBUG \
              -D_POSIX_C_SOURCE=200809L -DBITSOLVE_PORTABLE -DXXH_INLINE_ALL -Wall -Wextra \
              -Wno-missing-field-initializers '-DGAMES(GAME)=GAME(mnk) GAME(connect4) GAME(othello)'

$(WEB)/toolchain:
	@scripts/install-packages.sh build web
	@mkdir -p $(@D)
	@touch $@

# In one call, since emcc takes longer to start than to compile most files.
$(WEB)/library.o: $(WEB_SOURCES) $(WEB_HEADERS) | $(WEB)/toolchain
	$(WEB_COMPILE) -r -o $@ $(WEB_SOURCES)

$(WEB)/built-in.o: scripts/embed.sh $(CONNECT4_BOOK) $(OTHELLO_WEIGHTS) | $(WEB)/toolchain
	scripts/embed.sh $(WEB_SOURCES) >$(@:.o=.c)
	$(EMCC) $(WEB_FLAGS) -c -o $@ $(@:.o=.c)

# Emscripten takes the host's functions for undefined ones, so web/build.js checks for those.
$(WEB)/bitsolve.wasm: $(WEB)/library.o $(WEB)/built-in.o
	$(EMCC) $(WEB_FLAGS) -O1 -Wl,--strip-all --no-entry -sSTANDALONE_WASM -sWASM_BIGINT \
	    -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0 -sALLOW_MEMORY_GROWTH \
	    -sMAXIMUM_MEMORY=384MB -sTOTAL_STACK=4MB -sEXPORTED_FUNCTIONS=_malloc,_free -o $@ $^

web/node_modules/.package-lock.json: web/package.json web/package-lock.json | $(WEB)/toolchain
	cd web && npm ci --ignore-scripts --no-audit --no-fund

$(WEB_PAGE): $(WEB)/bitsolve.wasm web/node_modules/.package-lock.json web/build.js \
             $(shell find web/src -type f 2>/dev/null)
	node web/build.js $< $@

.PHONY: web check-web
web:
	@$(MAKE) --no-print-directory --silent -j$(JOBS) $(WEB_PAGE)
	@echo "The explorer is $(abspath $(WEB_PAGE))"
	@[ -z "$$DISPLAY$$WAYLAND_DISPLAY" ] || xdg-open '$(WEB_PAGE)' >/dev/null 2>&1 &

check-web: $(WEB_PAGE) $(BUILD)/bitsolve
	cd web && npm run --silent lint
	BITSOLVE_BUILD=$(abspath $(BUILD)) node --test web/tests/*.test.js

CI_TARGETS += check-web
