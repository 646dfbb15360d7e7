# Needs Python 3.11+, Node 20+ and make. Everything is installed into .venv and node_modules.
PYTHON3 ?= python3
BIN := .venv/bin
NODE_BIN := node_modules/.bin

.PHONY: play test lint dist page module bench setup

play: page
	$(BIN)/python -m pyrules.cli play

test: lint dist
	$(BIN)/python -m pytest

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy
	$(NODE_BIN)/biome ci .
	$(NODE_BIN)/tsc -p web
	$(NODE_BIN)/tsc -p web/foundry

# Building the wheel builds the web files, since it carries them.
dist: setup
	rm -f dist/*.whl
	$(BIN)/python -m hatchling build --target wheel

page module: setup
	node web/build/main.js $@

bench: dist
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
