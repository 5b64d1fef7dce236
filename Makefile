PREFIX ?= /usr/local
DESTDIR ?=
# Passed to the kiosk by `make run`, such as ARGS="--demo --windowed 1280x720".
ARGS ?=
SWIFT_FLAGS ?=

BINARY := .build/release/isport
SHARE := $(DESTDIR)$(PREFIX)/share/isport
INPUTS := Package.swift $(shell find Sources -type f)

.PHONY: build run test lint format pictures install uninstall clean

build: $(BINARY)

# Swift's runtime is linked in, so the program runs where there is no toolchain.
$(BINARY): $(INPUTS)
	@Scripts/install-packages.sh build
	swift build -c release --static-swift-stdlib --product isport $(SWIFT_FLAGS)
	@touch $@

run: build
	@Scripts/run.sh $(BINARY) $(ARGS)

test: build
	@Scripts/test.sh $(SWIFT_FLAGS)

lint:
	@Scripts/lint.sh

format:
	swift format --in-place --recursive Package.swift Sources Tests

pictures: build
	@Scripts/pictures.sh $(BINARY)

install: build
	install -D -m 755 $(BINARY) "$(DESTDIR)$(PREFIX)/bin/isport"
	find Assets Fixtures/demo LICENSE -type f -exec install -D -m 644 {} "$(SHARE)/{}" \;

uninstall:
	rm -rf "$(DESTDIR)$(PREFIX)/bin/isport" "$(SHARE)"

clean:
	rm -rf .build
