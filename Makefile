BIN := .venv/bin
PROTOS := $(shell find protos -name '*.proto' | sort)
STUBS_OUT ?= protos
RELEASES := tests/upgrades/releases
REFERENCE_OUT ?= docs/grpc

.PHONY: help run test test-system chaos test-model bench lint stubs intents diagrams lock \
	release-check record-release

help:
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-15s %s\n", $$1, $$2 }' Makefile

run: .venv/.runtime ## Start everything on this machine (ARGS="--port 9000")
	@test -n "$$COVERLINE_DATABASE_URL" || scripts/require postgres
	@$(compile)
	@COVERLINE_ISSUE_AFTER_SECONDS=$${COVERLINE_ISSUE_AFTER_SECONDS:-5} exec $(BIN)/coverline up $(ARGS)

test: .venv/.dev .cache/axe.min.js ## Run the tests (ARGS="-k sandbox")
	@scripts/require postgres redis chromium korean-font
	@$(compile)
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadgroup --no-loadscope-reorder \
		-m 'not system' $(ARGS)

test-system: .venv/.dev .cache/tools/bin/helm ## Run the tests of real processes and of the chart
	@scripts/require postgres pgbouncer postfix dovecot
	@scripts/fetch-promtool .cache/tools
	@$(compile)
	$(BIN)/pytest -m system $(ARGS)

chaos: .venv/.dev ## Check the guarantees under faults (ARGS="--seed 2 --conversations 100 --kills 20")
	@scripts/require postgres
	@$(compile)
	$(BIN)/python -m tests.chaos $(ARGS)

test-model: .venv/.dev ## Run a real, small model through a whole sale (needs llama-server)
	$(BIN)/pytest -s tests/llm/real_model.py

bench: .venv/.dev .cache/peer ## Measure what a turn costs, on a quiet machine (ARGS="cpu idle")
	@scripts/require postgres
	@$(compile)
	@$(BIN)/python -m benchmarks.turns $(ARGS)

lint: .venv/.dev ## Check style, types, imports, protos and stubs
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/buf lint
	for api in $(RELEASES)/*/api.binpb; do $(BIN)/buf breaking --against $$api || exit; done
	scripts/check-stubs

stubs: .venv/.dev ## Generate Python and the gRPC reference from the protos
	PATH="$(abspath $(BIN)):$$PATH" $(BIN)/python -m grpc_tools.protoc -I protos \
		--python_out=$(STUBS_OUT) --grpc_python_out=$(STUBS_OUT) \
		--mypy_out=quiet:$(STUBS_OUT) --mypy_grpc_out=quiet:$(STUBS_OUT) $(PROTOS)
	$(BIN)/python -m scripts.proto_comments $(STUBS_OUT)
	$(BIN)/python -m scripts.grpc_reference $(REFERENCE_OUT)

intents: .venv/.dev ## Fit the reader's intents to their example sentences
	$(BIN)/python -m scripts.train_intents

diagrams: .venv/.dev ## Draw the graphs into docs/graphs.md
	$(BIN)/python -m scripts.graph_diagrams

lock: | $(BIN)/uv ## Pin the dependencies (ARGS=--upgrade)
	$(BIN)/uv pip compile pyproject.toml --universal --python-version 3.11 --extra dev --quiet \
		--custom-compile-command 'make lock' --output-file requirements.lock $(ARGS)

release-check: .venv/.dev .cache/base.tar ## Sell from the image, a wheel and a git install (as root)
	@scripts/require postgres buildah
	$(BIN)/pytest --verbose --durations=5 tests/release/image.py tests/release/installs.py $(ARGS)

record-release: .venv/.dev ## Keep what later releases must open and honour (VERSION=0.2.0)
	$(BIN)/python -m tests.upgrades.record $(or $(VERSION),$(error Give a VERSION))
	$(BIN)/buf build --exclude-source-info --output $(RELEASES)/$(VERSION)/api.binpb

# A stack is seven processes, and under PYTHONDONTWRITEBYTECODE each would compile its code afresh.
compile = $(BIN)/python -m compileall -qq protos $(dir $(wildcard */__init__.py)) || true

# uv is several times as fast as pip, but does not read pip's settings for a mirror or a proxy.
install = $(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode $(1) \
	|| { echo 'Trying pip instead.'; $(BIN)/python -m pip install --quiet $(1); }

.venv/.runtime: requirements.lock pyproject.toml | $(BIN)/uv
	@echo 'Installing Coverline into .venv'
	@$(call install,--constraint requirements.lock --editable .)
	@touch $@

.venv/.dev: requirements.lock pyproject.toml | $(BIN)/uv
	@echo 'Installing Coverline and its development tools into .venv'
	@$(call install,--requirement requirements.lock --editable .)
	@touch $@ .venv/.runtime

.cache/axe.min.js: scripts/fetch-axe
	@scripts/fetch-axe $@

.cache/base.tar: scripts/make-base
	@scripts/require debootstrap
	@scripts/make-base $@

.cache/peer:
	@scripts/fetch-peer $@

.cache/tools/bin/helm:
	@scripts/fetch-tools .cache/tools

$(BIN)/uv:
	@scripts/make-venv
