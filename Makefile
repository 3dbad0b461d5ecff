export CGO_ENABLED := 0
export GOFLAGS := -buildvcs=false -trimpath

PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/^var Number = "\(.*\)"/\1/p' shared/version/version.go)
PLATFORMS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
MODULES := shared docs core-mcp openai-client widget integration
PAGE_SOURCES := $(shell find widget/src -type f) $(wildcard widget/*.mjs) package-lock.json
GOLANGCI_LINT_VERSION := v2.15.0
GOLANGCI_LINT := $(shell go env GOPATH)/bin/golangci-lint

.PHONY: run build test test-long race lint bench dist install docs freeze screenshot bin/gauvendi-core bin/gauvendi-adapter

run: build
	bin/gauvendi-adapter

build: bin/gauvendi-core bin/gauvendi-adapter

# Go keeps track of what has changed, so these two always ask it.
bin/gauvendi-core:
	go build -o $@ ./core-mcp/cmd/gauvendi-core

bin/gauvendi-adapter: widget/dist/.built
	go build -o $@ ./openai-client/cmd/gauvendi-adapter

widget/dist/.built: $(PAGE_SOURCES) | node_modules/esbuild
	node widget/build.mjs
	touch $@

# Building needs three small packages; only tests and lint need the rest.
node_modules/esbuild: package-lock.json
	npm ci --omit=dev --ignore-scripts --no-audit --no-fund

node_modules/vitest: package-lock.json
	npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error

# No test may reach a real channel manager, whatever keys the developer has set.
test test-long race bench screenshot docs freeze: export BEDS24_BASE_URL := off

# Go's test cache cannot see that the binaries under test have changed.
test: node_modules/vitest build
	go test -count=1 -timeout=30m work
	npx vitest run

test-long: node_modules/vitest build
	GAUVENDI_LONG_TESTS=1 go test -count=1 -timeout=180m work

# The unit tests, then one mixed load through both programs. The race detector needs a C compiler.
race: export CGO_ENABLED := 1
race: widget/dist/.built
	go test -race -timeout=30m $(patsubst %,./%/...,$(filter-out integration,$(MODULES)))
	go build -race -o bin/race/ ./core-mcp/cmd/gauvendi-core ./openai-client/cmd/gauvendi-adapter
	GAUVENDI_TEST_BIN='$(CURDIR)/bin/race' go test -count=1 ./integration/stress -run '^TestAMixedLoad'

lint: node_modules/vitest
	$(GOLANGCI_LINT) version --short 2>/dev/null | grep -qx '$(GOLANGCI_LINT_VERSION:v%=%)' || \
		GOWORK=off go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)
	go vet work
	$(GOLANGCI_LINT) run $(MODULES:%=./%/...)
	! go list -deps ./core-mcp/internal/rules/... | grep -E '^(net/http|database/sql|gauvendi/shared)'
	npx tsc
	npx eslint --max-warnings 0 .
	npx prettier --check '**/*.{ts,tsx,js,mjs,css}'

bench: node_modules/vitest build
	go run ./integration/bench
	node integration/bench/paint.mjs
	node integration/bench/desk.mjs

screenshot: node_modules/vitest build
	node integration/browser/screenshots.mjs
	node integration/browser/desk/screenshots.mjs
	node integration/browser/setup/screenshots.mjs

docs: build
	UPDATE_SNAPSHOTS=1 go test -count=1 ./integration/release -run TestTheToolReferenceIsCurrent

freeze: build
	CI=true GAUVENDI_FREEZE=1 go test -count=1 ./integration/release -run '^TestFreeze$$'
	CI=true go test -count=1 ./integration/release -run TestFrozen

dist: node_modules/vitest widget/dist/.built
	PRIVACY_URL='$(PRIVACY_URL)' ICON='$(ICON)' node deploy/dist.mjs '$(VERSION)' $(PLATFORMS)

install: build
	install -d '$(DESTDIR)$(PREFIX)/bin'
	install -m 755 bin/gauvendi-core bin/gauvendi-adapter '$(DESTDIR)$(PREFIX)/bin'
