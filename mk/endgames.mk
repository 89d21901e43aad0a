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

ENDGAME_MEN := Q R B N P QQ QR QB QN QP RR RB RN RP BB BN BP NN NP PP
ENDGAMES := $(ENDGAME_MEN:%=K%vK) $(addprefix KQvK,Q R B N P) $(addprefix KRvK,R B N P) \
            $(addprefix KBvK,B N P) KNvKN KNvKP KPvKP

.PHONY: results-endgames
results-endgames: $(BUILD)/bitsolve
	set -e; for men in $(ENDGAMES); do $< count chess:$$men --format csv; done >$(BUILD)/endgames.csv
	awk 'NR == 1 || NR % 2 == 0' $(BUILD)/endgames.csv | cut -d, -f1-7,10- >results/chess-endgames.csv

RESULT_TARGETS += results-endgames
CI_TARGETS += check-endgames
FULL_TARGETS += check-endgames-full
