# The front door to CMake and the checks; docs/building.md is the manual.
BUILD ?= build
CLIENT ?= ON
SANITIZED = $(BUILD)/sanitized
CONFIGURE = cmake -S . -G Ninja --log-level=WARNING

.PHONY: all quick clean

all: ## build build/bogatyri
	@$(CONFIGURE) -B $(BUILD) -DBOGATYRI_CLIENT=$(CLIENT)
	@cmake --build $(BUILD)

quick: ## run the C tests under ASan and UBSan; ONLY=regex picks some
	@$(CONFIGURE) -B $(SANITIZED) -DBOGATYRI_CLIENT=OFF -DBOGATYRI_SANITIZE=ON
	@scripts/test-c.sh $(SANITIZED) '$(ONLY)'

clean: ## delete what was built
	rm -rf $(BUILD)
