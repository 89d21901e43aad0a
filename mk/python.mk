# The Python package. `make python` puts one that uses this build's objects in $(BUILD)/python, for
# PYTHONPATH; setup.py builds the one that pip installs.

# The one for which Debian's NumPy is installed.
PACKAGE_PYTHON ?= /usr/bin/python3
PYTHON_HEADERS = -isystem $(shell $(PACKAGE_PYTHON) -c \
                                  'import sysconfig; print(sysconfig.get_path("include"))')
PACKAGE := $(BUILD)/python/bitsolve

$(BUILD)/obj/python/%.o $(BUILD)/tidy/python/%.ok: PREPROCESS += $(PYTHON_HEADERS)

$(PACKAGE)/_core.so: $(call objects,$(call sources,python)) $(CORE)
	@mkdir -p $(@D)
	$(CC) -shared $(LINK_FLAGS) -o $@ $^ $(LIBRARY_LIBS)

.PHONY: python check-python check-pip lint-python
python: $(PACKAGE)/_core.so
	@rm -f $(PACKAGE)/*.py
	@cp python/bitsolve/*.py $(PACKAGE)

check-python: python $(BUILD)/bitsolve $(BUILD)/games/morris.so
	@BITSOLVE_BUILD=$(abspath $(BUILD)) PYTHONPATH=$(abspath $(BUILD))/python \
	    $(PACKAGE_PYTHON) -B -m unittest discover -s tests/python $(if $(FILTER),-k '$(FILTER)')

check-pip: dist
	@tests/install/pip.sh $(PACKAGE_PYTHON) $(BUILD)/bitsolve-$(VERSION).tar.gz

lint: lint-python
lint-python:
	flake8 setup.py
	mypy --strict --cache-dir $(BUILD)/mypy-python python/bitsolve examples/train.py setup.py

CI_TARGETS += check-python check-pip
