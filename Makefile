# Each target does its own set-up. To choose the interpreter: make PYTHON=/path/to/python3.12 ...
VENV := .venv
BIN := $(VENV)/bin
BENCH_VENV := .venv-bench
GRAPHON := graphon==0.8.0

.PHONY: demo test test-dify lint package generate bench setup

demo: setup
	@$(BIN)/memory-ledger demo

test: setup
	$(BIN)/pytest -q -n 2 $(ARGS)

# Needs DIFY_URL, DIFY_EMAIL and DIFY_PASSWORD: see docs/acceptance.md.
test-dify: setup
	$(BIN)/pytest -q acceptance $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

package: setup
	@$(BIN)/memory-ledger package $(if $(AUTHOR),--author $(AUTHOR)) $(if $(REPO),--repo "$(REPO)") \
		$(if $(CONTACT),--contact "$(CONTACT)")

generate: setup
	$(BIN)/python -m authoring.generate

# make bench DATA="locomo.json longmemeval_s.json jsquad.json" [ARGS="--only cost"]
bench: $(BENCH_VENV)/.installed
	$(BENCH_VENV)/bin/python -m bench $(DATA) $(ARGS)

setup: $(VENV)/.installed

# The benchmarks play flows too, so theirs is the same environment with the models added.
$(BENCH_VENV)/.installed: bench/requirements.txt
$(VENV)/.installed $(BENCH_VENV)/.installed: requirements.txt requirements-dev.txt pyproject.toml
	@echo "Installing into $(@D) ..." >&2
	@python=$$(sh scripts/find-python.sh "$(PYTHON)") && "$$python" -m venv --clear $(@D)
	@$(@D)/bin/pip install -q $(patsubst %,-r %,$(filter %.txt,$^))
	@$(@D)/bin/pip install -q --no-deps --no-build-isolation $(GRAPHON) -e .
	@touch $@
