# SPDX-License-Identifier: MIT
# Each target installs what it needs on first use: see docs/virtual-board.md.

PYTHON = sim/with-tools python

.PHONY: help test lint format clean

help:
	@echo 'make demo    boot the virtual board and show the accelerator at work'
	@echo 'make test    lint, then the RTL benches and the tests on the virtual board'
	@echo 'make lint    every linter, or those in ONLY, as in ONLY="ruff mypy"'
	@echo 'make format  rewrite the sources in the style that lint checks'
	@echo 'make clean   remove build/, but not the cache of third-party builds'

test: lint
	./vboard build
	$(PYTHON) -m pytest --numprocesses 2 --dist worksteal

lint:
	$(PYTHON) -m vboard.lint $(ONLY)

format:
	$(PYTHON) -m vboard.lint --fix $(ONLY)

clean:
	rm -rf build
