PREFIX ?= /usr/local
DESTDIR ?=
# Passed to the kiosk by `make run`, such as ARGS="--demo --windowed 1280x720".
ARGS ?=
SWIFT_FLAGS ?=
# arm64 or amd64: `make deb` then builds for Debian 13 on that architecture, and not for this machine.
ARCH ?=
# A signify public key. The image then takes packages that are signed with it from its console.
UPDATE_KEY ?=
# Mutants of each input for `make fuzz`.
ROUNDS ?= 500
# A number repeats the order of mishaps in an earlier `make chaos`.
SEED ?= random
# The parts of `make bench` to run, such as ONLY="memory start".
ONLY ?=

BINARY := .build/release/isport
SHARE := $(DESTDIR)$(PREFIX)/share/isport
COMPLETION := $(DESTDIR)$(PREFIX)/share/bash-completion/completions/isport
MANUAL := $(DESTDIR)$(PREFIX)/share/man/man1/isport.1
LINKER_FILES := Packaging/link-order.txt Packaging/link-unnamed.ld
INPUTS := Package.swift $(LINKER_FILES) $(shell find Sources -type f)

.PHONY: build run test lint format pictures install uninstall deb image try-deb try-boot soak chaos fuzz bench bench-boot bench-fleet link-order clean

build: $(BINARY)

# Swift's runtime is linked in, so the program runs where there is no toolchain.
$(BINARY): $(INPUTS)
	@Scripts/install-packages.sh build
	@# SwiftPM does not know that the linker reads these files.
	@$(if $(filter $(LINKER_FILES),$?),rm -f $@)
	swift build -c release --static-swift-stdlib --product isport $(SWIFT_FLAGS)
	@touch $@

# A kiosk on its own works without the hub's packages.
run: build
	@Scripts/install-packages.sh hub || true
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
	install -D -m 644 Packaging/completion.bash "$(COMPLETION)"
	Scripts/manual-page.sh $(BINARY) | install -D -m 644 /dev/stdin "$(MANUAL)"

uninstall:
	rm -rf "$(DESTDIR)$(PREFIX)/bin/isport" "$(SHARE)" "$(COMPLETION)" "$(MANUAL)"

deb: build
	@Scripts/deb.sh $(ARCH)

image: build
	@package=$$(Scripts/deb.sh arm64) && UPDATE_KEY="$(UPDATE_KEY)" Scripts/image.sh "$$package" "$${package%.deb}.img.xz"

try-boot: build
	@Scripts/try-boot.sh $(or $(ARCH),amd64) $(ARGS)

try-deb: build
	@Scripts/try-deb.sh

bench: build
	@for group in commands window browser bench; do Scripts/install-packages.sh $$group || exit; done
	ONLY="$(ONLY)" PYTHONPATH=Tests/EndToEnd /usr/bin/python3 -B Tests/Benchmarks/bench_footprint.py $(ARGS)

bench-boot: build
	@BOOT_TESTS=Tests/Boot/bench_boot.py MORE_PACKAGES="chromium cage seatd" Scripts/try-boot.sh amd64

link-order: build
	@for group in commands window bench; do Scripts/install-packages.sh $$group || exit; done
	PYTHONPATH=Tests/EndToEnd /usr/bin/python3 -B Tests/Benchmarks/link_order.py $(ARGS)
	@$(MAKE) --no-print-directory build

# The long forms of tests that `make test` runs briefly.
soak: build
	@Scripts/install-packages.sh commands && Scripts/install-packages.sh window
	ISPORT_SOAK_DAYS=30 ISPORT_SOAK_SPEED=4000 ISPORT_KILLS=200 \
		/usr/bin/python3 -B -m pytest -qs -p no:cacheprovider Tests/EndToEnd -k 'soak or kill_9'

chaos: build
	@Scripts/install-packages.sh commands && Scripts/install-packages.sh window
	ISPORT_CHAOS_MINUTES=60 ISPORT_CHAOS_SEED=$(SEED) \
		/usr/bin/python3 -B -m pytest -qs -p no:cacheprovider Tests/EndToEnd/test_window_chaos.py

fuzz:
	@Scripts/install-packages.sh build
	ISPORT_FUZZ_ROUNDS=$(ROUNDS) swift test --filter FuzzTests

bench-fleet: build
	@Scripts/install-packages.sh commands && Scripts/install-packages.sh window
	PYTHONPATH=Tests/EndToEnd /usr/bin/python3 -B Tests/Benchmarks/bench_fleet.py

clean:
	rm -rf --one-file-system .build .build-*
