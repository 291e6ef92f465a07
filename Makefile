# SPDX-License-Identifier: MIT
# Each target installs what it needs on first use: see docs/use/virtual-board.md.

PYTHON = tools/with-tools python

.PHONY: help demo test stress formal bench papers synth dist lint format clean

help:
	@echo 'make demo    boot the virtual board and show the accelerator at work'
	@echo 'make test    lint, then the RTL benches and the tests on the virtual board'
	@echo 'make stress  the tests that are too long for make test, and other kernels'
	@echo 'make formal  prove the RTL with SymbiYosys, or just run PROOFS'
	@echo 'make bench   time the accelerator, and rewrite the performance page; or just print ROWS'
	@echo 'make papers  build the systems of four papers, and rewrite docs/reference/papers.md'
	@echo 'make synth   check area and logic depth with Yosys, and rewrite docs/develop/synthesis.md'
	@echo 'make dist    put the source archive and the Debian packages in build/dist'
	@echo 'make lint    every linter, or those in ONLY, as in ONLY="ruff mypy"'
	@echo 'make format  rewrite the sources in the style that lint checks'
	@echo 'make clean   remove build/, but not the cache of third-party builds'

demo:
	@PYTHONPATH=bench tools/with-tools --board-only python -m sha3pl_bench.demo

test: lint
	./vboard build
	$(PYTHON) -m pytest --numprocesses 2 --dist worksteal

stress:
	$(PYTHON) -m pytest -m stress --numprocesses 2
	$(PYTHON) -m pytest --numprocesses 2 --check-caches
	$(PYTHON) -m pytest --numprocesses 2 --kernel 6.12-debug
	$(PYTHON) -m pytest --numprocesses 2 --kernel 6.12-debug --append swiotlb=16384,force

formal:
	$(PYTHON) -m hw.formal $(PROOFS)

bench:
	PYTHONPATH=bench $(PYTHON) -m sha3pl_bench $(ROWS)

papers:
	$(PYTHON) -m riscv.papers

synth:
	$(PYTHON) -m hw.synth

dist:
	@PYTHONPATH=packaging $(PYTHON) -m sha3pl_dist

lint:
	$(PYTHON) -m tools.lint $(ONLY)

format:
	$(PYTHON) -m tools.lint --fix $(ONLY)

clean:
	rm -rf build
