# `make run` and `make test` need Python 3.11+ and a C++20 compiler, and set up the rest in .venv/.
# docs/developing.md describes every target.

PYTHON ?=
ARGS ?=

BIN := .venv/bin
NODE_BIN := node_modules/.bin
PIP_INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
PYTEST := $(BIN)/python -m pytest
CPP_FILES := $(shell find solver_ext -name '*.cpp' -o -name '*.hpp' -o -name '*.h')
CPP_BUILD_FILES := $(shell find solver_ext -type f)

# An activated environment, for the build tools and protoc's plug-ins.
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: run test test-install test-k8s test-slow tour load sanitize lint lint-python lint-web \
	lint-proto lint-cpp format stubs constraints clean

run: .venv/product.done
	@exec $(BIN)/yatzy serve $(ARGS)

test: .venv/test.done
	@$(BIN)/python -m tests.support.prepare
	$(PYTEST) --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder $(ARGS)

test-install: .venv/test.done
	$(PYTEST) -m install tests/install $(ARGS)

test-k8s: .venv/test.done
	$(PYTEST) -m kubernetes tests/k8s $(ARGS)

test-slow: .venv/test.done
	@$(BIN)/python -m tests.support.prepare
	$(PYTEST) -m slow $(ARGS)

tour: .venv/test.done
	@$(BIN)/python -m tests.support.prepare
	$(PYTEST) -m tour tests/browser $(ARGS)

load: .venv/test.done
	$(BIN)/python -m loadtests $(ARGS)

# Python itself is not instrumented, so the runtime must be loaded first and leaks cannot be judged.
sanitize: .venv/test.done
	$(call configure,build/sanitize,-DYATZY_SANITIZE=ON)
	cmake --build build/sanitize
	LD_PRELOAD="$$($(CXX) -print-file-name=libasan.so) $$($(CXX) -print-file-name=libstdc++.so)" \
	ASAN_OPTIONS=detect_leaks=0 UBSAN_OPTIONS=print_stacktrace=1 \
	$(PYTEST) -m sanitized --capture=sys --extension=$$(echo build/sanitize/_solver*.so) \
		$$(grep --recursive --files-with-matches --include='test_*.py' mark.sanitized tests) $(ARGS)

lint: lint-python lint-proto lint-web lint-cpp

lint-python: .venv/lint.done
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-proto: .venv/lint.done node_modules/.package-lock.json
	$(NODE_BIN)/buf lint
	scripts/generate-stubs.sh build/stubs
	diff --recursive --exclude=__init__.py --exclude=__pycache__ build/stubs/yatzy/v1 src/yatzy/v1

lint-web: node_modules/.package-lock.json
	$(NODE_BIN)/biome ci --error-on-warnings
	$(NODE_BIN)/tsc --project .

# As one unit, so that clang-tidy reads the standard library and pybind11 once.
lint-cpp: .venv/tools.done
	clang-format --dry-run --Werror $(CPP_FILES)
	$(call configure,build/tidy,-DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0)
	clang-tidy --quiet --config-file=.clang-tidy -p build/tidy \
		build/tidy/CMakeFiles/_solver.dir/Unity/*.cxx solver_ext/sheet/kernel_avx*.cpp

format: .venv/lint.done node_modules/.package-lock.json
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(NODE_BIN)/biome check --write
	clang-format -i $(CPP_FILES)

stubs: .venv/lint.done
	scripts/generate-stubs.sh src

constraints: .venv/tools.done
	$(BIN)/python scripts/pin_dependencies.py

clean:
	rm -rf .venv build node_modules

# Set-up. Each file below records that a step is done, and the step is redone when its inputs change.

BUILD_TOOLS := scikit-build-core pybind11 cmake ninja
EDITABLE := --no-build-isolation --config-settings build-dir=build/editable --editable

configure = cmake -S solver_ext -B $(1) -G Ninja --log-level=WARNING $(2) \
	-DPython_EXECUTABLE="$(CURDIR)/$(BIN)/python" -Dpybind11_DIR="$$(pybind11-config --cmakedir)"

.venv/tools.done: constraints.txt
	@PYTHON="$(PYTHON)" CXX="$(CXX)" scripts/create-venv.sh
	@echo "Installing the build tools into .venv/"
	@$(PIP_INSTALL) $(BUILD_TOOLS)
	@touch $@

.venv/product.done: .venv/tools.done pyproject.toml $(CPP_BUILD_FILES)
	@echo "Compiling the solver and installing Yatzy, which takes a minute or two the first time"
	@$(PIP_INSTALL) $(EDITABLE) .
	@touch $@

.venv/test.done .venv/lint.done: .venv/%.done: pyproject.toml constraints.txt | .venv/product.done
	@echo "Installing the $* tools"
	@$(PIP_INSTALL) $(EDITABLE) ".[$*]"
	@touch $@

# The three steps above in one call to pip, for CI.
.venv/all.done: .venv/tools.done pyproject.toml $(CPP_BUILD_FILES)
	@$(PIP_INSTALL) $(EDITABLE) ".[test,lint]"
	@touch .venv/product.done .venv/test.done .venv/lint.done $@

node_modules/.package-lock.json: package.json
	npm install --no-package-lock --no-audit --no-fund
	@touch $@
