BIN := .venv/bin
PROTOS := $(shell find protos -name '*.proto' | sort)
STUBS_OUT ?= protos

.PHONY: stubs
stubs:
	PATH="$(abspath $(BIN)):$$PATH" $(BIN)/python -m grpc_tools.protoc -I protos \
		--python_out=$(STUBS_OUT) --grpc_python_out=$(STUBS_OUT) \
		--mypy_out=quiet:$(STUBS_OUT) --mypy_grpc_out=quiet:$(STUBS_OUT) $(PROTOS)
