export CGO_ENABLED := 0
export GOFLAGS := -buildvcs=false -trimpath

PAGE_SOURCES := $(shell find widget/src -type f 2>/dev/null) $(wildcard widget/build.mjs)

.PHONY: build run bin/gauvendi-core bin/gauvendi-adapter

build: bin/gauvendi-core bin/gauvendi-adapter

run: build
	bin/gauvendi-adapter

bin/gauvendi-core:
	go build -o $@ ./core-mcp/cmd/gauvendi-core

bin/gauvendi-adapter: widget/dist/.built
	go build -o $@ ./openai-client/cmd/gauvendi-adapter

widget/dist/.built: $(PAGE_SOURCES)
	node widget/build.mjs
	touch $@
