# The front door to CMake and the checks; docs/building.md is the manual.
BUILD ?= build
CLIENT ?= ON
PREFIX ?= /usr/local
# Once `make solo` has written its site, the server is built with it.
SOLO ?= $(if $(wildcard $(BUILD)/solo/build.txt)$(filter solo,$(MAKECMDGOALS)),$(CLIENT),OFF)
SOURCES ?= $(BUILD)/sources
STEPS = 10000000
SEED = 1
TIME = 60

MAKEFLAGS += --no-print-directory
.NOTPARALLEL:

binary = $(abspath $(BUILD))/bogatyri
site = $(abspath $(BUILD))/solo
build_for = BUILD='$(BUILD)' SOURCES='$(SOURCES)' scripts/build-for.sh
sanitized = $(BUILD)/sanitized
configure = cmake -S . -G Ninja --log-level=WARNING >/dev/null
simulation = game_war_faults_test_simulation
client_packages = client/node_modules/.installed-lock.json

.PHONY: all run install package test setup quick coverage test-build test-install test-clone \
	test-client test-solo test-cross solo cross soak planted fuzz same lint lint-c lint-client format schema bench screenshots clean help

all: $(if $(filter ON,$(CLIENT)),$(client_packages)) $(if $(filter ON,$(SOLO)),solo) ## build build/bogatyri; CLIENT=OFF leaves the client out
	@for tool in cmake ninja $(firstword $(CC)); do command -v $$tool >/dev/null || \
		{ echo "$$tool is missing; 'make setup' installs it." >&2; exit 1; }; done
	@$(configure) -B $(BUILD) -DBOGATYRI_CLIENT=$(CLIENT) -DBOGATYRI_SOLO='$(if $(filter ON,$(SOLO)),$(site))'
	@cmake --build $(BUILD)

run: setup all ## install what is missing, build and serve; ARGS='...' go to `bogatyri serve`
	$(BUILD)/bogatyri serve $(ARGS)

solo: ## install what is missing and write build/solo, a static site on which to play alone
	@scripts/setup.sh solo
	@$(build_for) wasm site

cross: ## install what is missing and make build/unity: the library for Windows, Linux and the web
	@scripts/setup.sh cross
	@for system in windows linux arm64 wasm; do $(build_for) $$system bogatyri || exit; done
	@scripts/unity-package.sh '$(BUILD)' '$(SOURCES)'

install: all ## install the game and the library under /usr/local, or PREFIX=dir
	@cmake --install $(BUILD) --prefix '$(PREFIX)'

package: ## install what is missing and make build/bogatyri_VERSION_ARCH.deb
	@scripts/setup.sh package
	@$(MAKE) all
	@scripts/package.sh $(BUILD) $(BUILD)

test: ## install what is missing and run every check
	@scripts/setup.sh test
	@scripts/test-all.sh $(BUILD) +lint-c solo all lint-client quick coverage test-build test-install test-client test-solo

setup: ## install what building and running need
	@scripts/setup.sh run

quick: ## run the C tests under ASan and UBSan; ONLY=regex picks programs
	@$(configure) -B $(sanitized) -DBOGATYRI_CLIENT=OFF -DBOGATYRI_SANITIZE=ON
	@scripts/test-c.sh $(sanitized) '$(value ONLY)'

coverage: ## sum up the lines of the core and modules that the last `make quick` reached
	@scripts/coverage.sh $(sanitized)

test-build: ## test the module guard, embedding, extending, set-up and test counting
	@tests/build/run.sh

test-install: all ## test the package, the installed library and the nginx example
	@tests/install/run.sh $(BUILD)

test-clone: all ## build, install and serve the last commit from a clone
	@tests/install/run.sh $(BUILD) clone

test-client: all ## run the client's unit, API and browser tests; ARGS='...' go to Playwright
	@cd client && BOGATYRI='$(binary)' CHROMIUM="$${CHROMIUM:-$$(command -v chromium)}" \
		npm test --silent -- $(ARGS)

test-solo: solo ## check the pinned hash as WebAssembly, and play the solo site; ARGS='...' go to Playwright
	@$(MAKE) all SOLO=ON
	@BUILD='$(BUILD)' SOURCES='$(SOURCES)' scripts/same-everywhere.sh wasm
	@cd client && BOGATYRI='$(binary)' SOLO_SITE='$(site)' CHROMIUM="$${CHROMIUM:-$$(command -v chromium)}" \
		npm test --silent -- --config test/solo $(ARGS)

test-cross: cross ## test the Unity package with Mono, and with .NET if it is installed
	@scripts/setup.sh test
	@tests/cross/run.sh $(BUILD)

soak: ## simulate ten million steps, then all that is too long for `make test`; or just STEPS=N from SEED=N
	@scripts/setup.sh soak
	@$(configure) -B $(BUILD)/soak -DBOGATYRI_CLIENT=OFF
	@cmake --build $(BUILD)/soak --target $(simulation)
	@scripts/soak.sh $(BUILD)/soak/tests/$(simulation) '$(STEPS)' '$(SEED)'
ifeq ($(origin STEPS) $(origin SEED),file file)
	@cmake --build $(BUILD)/soak --target cli_test_rot game_living_test_siege
	@$(BUILD)/soak/tests/cli_test_rot 1
	@$(BUILD)/soak/tests/game_living_test_siege 20
	@scripts/setup.sh test
	@AUDIT=full $(MAKE) test-client ARGS='access.test double-tap'
	@$(MAKE) planted same
endif

planted: ## plant bugs in a copy of the project, and see the simulation catch each
	@scripts/setup.sh soak
	@scripts/plant-bugs.sh

fuzz: ## fuzz each parser for a minute, or TIME=seconds; ONLY=regex picks parsers
	@scripts/setup.sh clang
	@scripts/fuzz.sh $(BUILD)/fuzz '$(TIME)' '$(value ONLY)'

same: ## check the pinned hash under gcc and clang, as WebAssembly, under Wine and under qemu
	@scripts/setup.sh same
	@BUILD='$(BUILD)' SOURCES='$(SOURCES)' scripts/same-everywhere.sh \
		gcc-O0 gcc-O2 clang-O0 clang-O2 wasm windows arm64

lint: lint-c lint-client ## run both of the next two

lint-c: ## run clang-format and clang-tidy; ONLY=regex picks files
	@$(configure) -B $(BUILD)/lint -DBOGATYRI_CLIENT=OFF -DBOGATYRI_SANITIZE=ON
	@scripts/lint-c.sh $(BUILD)/lint '$(value ONLY)'

lint-client: $(client_packages) ## run Biome and tsc
	@cd client && npm run --silent lint && npm run --silent types

format: $(client_packages) ## rewrite the C and the client in the project's format
	@scripts/lint-c.sh --format
	@cd client && npm run --silent format

schema: all ## rewrite docs/openapi.yaml from the shapes
	@$(binary) schema >$(BUILD)/openapi.yaml && cp $(BUILD)/openapi.yaml docs/openapi.yaml

bench: ## install what is missing and run bench/*.sh; ONLY=regex picks scripts
	@scripts/setup.sh bench
	@$(MAKE) all SOLO=ON
	@cmake --build $(BUILD) --target benchmarks
	@scripts=$$(ls bench/*.sh | grep -E -e '$(value ONLY)') || \
		{ echo "No script in bench/ matches ONLY." >&2; exit 2; }; \
	for script in $$scripts; do \
		echo "== $$script"; BOGATYRI='$(binary)' bash $$script || exit; \
	done

screenshots: ## play a staged realm and rewrite the README's pictures in docs/images
	@scripts/setup.sh test
	@$(MAKE) test-client ARGS='--config test/showcase --project screenshots'

clean: ## delete what was built
	rm -rf $(BUILD) client/dist client/test-results

help: ## list these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile | awk -F'|' '{ printf "make %-12s %s\n", $$1, $$2 }'

$(client_packages):
	@scripts/setup.sh client
