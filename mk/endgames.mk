# Chess endgames. The Criterion tests stop at three men.

.PHONY: check-endgames check-endgames-full
check-endgames: $(BUILD)/bitsolve
	python3 tests/endgames.py $< '$(PIECE_SUITES)/chess'
	$< table build chess:KQvKR -o $(BUILD)/endgame.table
	$< table verify $(BUILD)/endgame.table

# The first two hold all 35 endgames of three and four men between them.
check-endgames-full: $(BUILD)/bitsolve
	set -e; for men in KPvKP KPPvK KQRvKR; do \
	    $< table build chess:$$men -o $(BUILD)/endgame.table; \
	    $< table verify $(BUILD)/endgame.table; done

CI_TARGETS += check-endgames
FULL_TARGETS += check-endgames-full
