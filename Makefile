# Needs Python 3.11+, Node 20+ and make. Everything is installed into .venv and node_modules.
PYTHON3 ?= python3
BIN := .venv/bin
NODE_BIN := node_modules/.bin

LINTS := lint-mypy lint-tsc-foundry lint-tsc lint-imports lint-ruff lint-biome
SIDE_BY_SIDE := $(MAKE) --no-print-directory --jobs=2

.PHONY: play check test lint $(LINTS) protocol-types unit-python unit-js dist page module bench setup

play: page
	$(BIN)/python -m pyrules.cli play

# Lint and unit tests: no build and no browser.
check: setup
	$(SIDE_BY_SIDE) unit-python lint unit-js

test: setup
	$(SIDE_BY_SIDE) dist unit-python lint unit-js
	$(BIN)/python -m pytest e2e --numprocesses=auto --maxprocesses=4 --dist=loadgroup

unit-python: setup
	$(BIN)/python -m pytest tests --quiet

unit-js: setup
	node --test --test-reporter=dot $(shell find web -name '*.test.js')

lint: $(LINTS)
$(LINTS): setup

protocol-types: setup
	$(BIN)/python -m pyrules.protocol.typescript

lint-mypy:
	$(BIN)/mypy

lint-tsc: protocol-types
	$(NODE_BIN)/tsc -p web

lint-tsc-foundry: protocol-types
	$(NODE_BIN)/tsc -p web/foundry

lint-imports:
	$(BIN)/lint-imports

lint-ruff:
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .

lint-biome:
	$(NODE_BIN)/biome ci .

# Building the wheel builds the web files, since it carries them.
dist: setup
	rm -f dist/*.whl
	$(BIN)/python -m hatchling build --target wheel
	$(BIN)/python web/build/catalogue.py dist/module/lang/en.json > dist/foreboding.pot

# The same files as dist's, less compressed.
page module: setup
	QUICK=1 node web/build/main.js $@

bench: dist
	rm -rf build/bench
	$(BIN)/python -m bench $(ONLY)

# A linked folder belongs to another checkout, which keeps it up to date.
setup: $(shell test -L .venv || echo .venv/.installed) $(shell test -L node_modules || echo node_modules/.installed)

.venv/.installed: requirements-dev.txt $(wildcard web/*/requirements.txt)
	$(PYTHON3) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements-dev.txt
	touch $@

node_modules/.installed: package.json package-lock.json
	npm install --no-audit --no-fund
	touch $@
