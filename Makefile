# `make help` lists the targets. run and build need only Go, and test curl too.

SHELL := bash
.SHELLFLAGS := -euo pipefail -c
.DEFAULT_GOAL := help
.DELETE_ON_ERROR:

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
FUZZTIME ?= 1m
ARGS ?=

# Every target, and every test that builds a program, compiles with the same flags, so that a package is
# compiled once. nomsgpack leaves out a codec of gin's that Parlor never uses, and that takes a fifth of a cold build.
TAGS := nomsgpack
export CGO_ENABLED := 0
export GOFLAGS := $(shell go env GOFLAGS) -trimpath -tags=$(TAGS)
# The compiler and the tests are a fifth quicker for it.
GO := GOGC=400 go
# lint runs vet.
TEST := $(GO) test -vet=off
# On a small machine, one more package at a time fills the waits of the others.
OVERLAP := $(if $(filter 1 2,$(shell getconf _NPROCESSORS_ONLN)),-p 3)
# The password hash only computes, and the race detector makes that many times slower. Exempt no package that uses
# generics: its copy of one such as sync.OnceValue can serve the whole program, and the detector then reports false races.
UNRACED := golang.org/x/crypto/argon2

BUILD = $(GO) build -ldflags '-s -w -X parlor/internal/cli.version=$(VERSION)'
PLATFORMS := $(foreach os,linux darwin windows,$(os)/amd64 $(os)/arm64)
WEB := internal/web
WEB_MODULES := $(WEB)/node_modules/.package-lock.json

# A tool's directory is named for its version, so a new pin installs itself.
GOLANGCI_LINT := .tools/v2.12.2/golangci-lint
OASDIFF := .tools/v1.39.0/oasdiff
install = GOBIN='$(CURDIR)/$(@D)' $(GO) install $(1)@$(notdir $(@D))
fetch = micromamba create --quiet --yes --prefix '$(CURDIR)/$(@D)/conda' --override-channels --channel conda-forge \
	$(1)=$(patsubst v%,%,$(notdir $(@D))) && ln -sf conda/bin/$(@F) $@

.PHONY: help run build test race check lint check-openapi check-cross check-web check-pooler check-versions check-citus \
	check-deploy web arena bench soak fuzz dist clean

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-14s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

run: build ## Start Parlor; flags go in ARGS
	@exec bin/parlor serve $(ARGS)

build: ## Build bin/parlor
	$(BUILD) -o bin/parlor .

# The slowest packages start first.
test: ## Run all Go tests
	$(TEST) $(OVERLAP) $(ARGS) ./api ./internal/dev/faults ./internal/node ./...

race: ## Run the concurrent packages under the race detector
	CGO_ENABLED=1 $(TEST) -race -gcflags=$(UNRACED)=-race=false -short -timeout 20m $(ARGS) ./api/... \
		$(addprefix ./internal/,node account engine live postgres webhook platform/lease platform/share platform/wake)

check: lint check-openapi check-cross check-web ## Run the next four; needs Node.js, Chromium and WebKitWebDriver

# A shared cache holds another checkout's paths. Once that is gone, its nolint comments no longer count.
export GOLANGCI_LINT_CACHE := $(CURDIR)/.tools/lint-cache

lint: $(GOLANGCI_LINT) ## Run go vet and golangci-lint
	$(GO) vet ./...
	$(GOLANGCI_LINT) run --build-tags $(TAGS) ./...

check-openapi: $(OASDIFF) ## Check that api/openapi.json is current and breaks no released client
	@before=$$(mktemp); trap 'rm -f "$$before"' EXIT; \
	cp api/openapi.json "$$before"; \
	$(GO) generate ./api; \
	diff -u "$$before" api/openapi.json || { echo 'api/openapi.json was stale and is now rewritten: commit it' >&2; exit 1; }
	$(OASDIFF) breaking --fail-on ERR --flatten-allof --severity-levels api/testdata/severities.txt --err-ignore api/testdata/breaks.txt \
		api/testdata/released/openapi.json api/openapi.json

# Without inlining, which finds no error, a platform compiles a third quicker.
check-cross: ## Compile for every platform of dist
	@for platform in $(PLATFORMS); do \
		echo "compile $$platform"; \
		GOOS=$${platform%/*} GOARCH=$${platform#*/} $(BUILD) -gcflags=all=-l -o /dev/null .; \
	done

check-web: build $(WEB_MODULES) ## Check the web client and the library, and test them in Node.js, Chromium and WebKit
	cd $(WEB) && npm run check && npm test

check-pooler: ## Play, back up and restore through PgBouncer, which must be installed
	$(TEST) -tags $(TAGS),pooler -run PgBouncer $(ARGS) ./internal/node ./internal/backup

check-versions: ## Restore between two major versions of PostgreSQL, which must be installed
	$(TEST) -tags $(TAGS),versions -run MajorVersions $(ARGS) ./internal/backup

check-citus: ## Run the API tests and the fault test on a Citus cluster; Citus must be installed
	go test -tags $(TAGS),citus -timeout 30m $(ARGS) ./internal/postgres
	go test -tags $(TAGS),citus -timeout 30m -run Citus $(ARGS) ./internal/node ./internal/backup
	go test -tags $(TAGS),citus -timeout 30m $(ARGS) ./api
	go test -tags $(TAGS),citus -timeout 30m -run TestFaults $(ARGS) ./internal/dev/faults

check-deploy: build ## Check the files in deploy/; see docs/testing.md
	deploy/check.sh

web: $(WEB_MODULES) ## Rebuild the committed bundles of the web client and the library
	cd $(WEB) && npm run build

arena: ## Play the bots against each other
	go run ./internal/dev/arena $(ARGS)

bench: ## Measure speed, memory and storage
	go run ./internal/dev/bench $(ARGS)

soak: ## Run the long form of the fault test
	go test ./internal/dev/faults -run TestFaults -soak -timeout 60m $(ARGS)

# ulimit caps the address space of each process at 3 GiB, of which Go reserves over 1 GiB as it starts.
# The compiler runs outside the cap. api/fuzz_test.go is left out, since each of its processes would start a PostgreSQL.
fuzz: ## Run each fuzz test for FUZZTIME, one at a time and in capped memory; needs Linux
	@work=$$(mktemp -d); trap 'rm -rf "$$work"' EXIT; trap 'exit 130' INT TERM; failed=; \
	for file in $$(grep -rl --include '*_test.go' --exclude-dir node_modules '^func Fuzz' api internal | grep -vx api/fuzz_test.go | sort); do \
		dir=$${file%/*}; \
		go test -c -fuzz . -o "$$work/test" "./$$dir" || { failed+=" $$dir"; continue; }; \
		for name in $$(grep -o '^func Fuzz[A-Za-z0-9_]*' "$$file" | cut -c 6-); do \
			echo "fuzz $$name in $$dir"; \
			(cd "$$dir" && ulimit -c 0 -v 3145728 && TMPDIR=$$work GOMAXPROCS=2 GOMEMLIMIT=512MiB exec "$$work/test" \
				-test.run '^$$' -test.fuzz "^$$name\$$" -test.parallel 1 -test.fuzztime $(FUZZTIME) -test.fuzzminimizetime 0 \
				-test.fuzzcachedir "$$work/corpus/$$dir") || failed+=" $$dir:$$name"; \
		done; \
	done; \
	[[ -z $$failed ]] || { printf 'FAIL %s\n' $$failed >&2; exit 1; }

dist: ## Write archives and SHA256SUMS to dist/
	rm -rf dist
	@for platform in $(PLATFORMS); do \
		os=$${platform%/*}; arch=$${platform#*/}; name=parlor-$(subst /,-,$(VERSION))-$$os-$$arch; \
		echo "dist/$$name"; \
		mkdir -p "dist/$$name"; \
		GOOS=$$os GOARCH=$$arch $(BUILD) -o "dist/$$name/" .; \
		cp -R README.md $(wildcard LICENSE*) docs deploy "dist/$$name"; \
		rm -f "dist/$$name/deploy/.env"; \
		if [[ $$os == windows ]]; then (cd dist && zip -qr "$$name.zip" "$$name"); \
		else tar -C dist -czf "dist/$$name.tar.gz" "$$name"; fi; \
		rm -r "dist/$$name"; \
	done
	cd dist && $(if $(shell command -v sha256sum),sha256sum,shasum -a 256) parlor-* > SHA256SUMS

clean: ## Remove what was built or installed; game data stays
	rm -rf bin dist .tools $(WEB)/node_modules internal/dev/bench/peer/node_modules

# It takes minutes to compile, so conda-forge's build of the same version is tried first.
$(GOLANGCI_LINT):
	{ command -v micromamba >/dev/null && $(call fetch,golangci-lint); } || \
		$(call install,github.com/golangci/golangci-lint/v2/cmd/golangci-lint)

$(OASDIFF):
	$(call install,github.com/oasdiff/oasdiff)

$(WEB_MODULES): $(WEB)/package.json $(WEB)/package-lock.json
	cd $(WEB) && npm ci --no-audit --no-fund
