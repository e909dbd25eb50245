# shellcheck shell=bash
# Installs the tools that ./dev needs. They go into a cache outside the checkout, which a fresh
# clone reuses. Only a browser and M4RI come from the system's packages.

TOOLS=${LAMPLIGHTER_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/lamplighter}
BROWSER_TESTS=$PWD/tests/browser
TRUNK_VERSION=0.22.1
RUST_MINOR=100
NODE_MAJOR=26
# Unoptimised and without its default features, a build tool compiles much sooner.
QUICKLY=(--debug --no-default-features --config profile.dev.debug=false)
export PATH="$TOOLS/cargo/bin:$PATH"
# Trunk then takes wasm-bindgen from PATH, and downloads nothing.
export TRUNK_OFFLINE=true

say() { printf '\n==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }

fail() {
  printf '\nCannot go on: %s\n' "$*" >&2
  exit 1
}

# from_conda NAME PACKAGE...: puts an environment of conda-forge's packages on PATH.
from_conda() {
  local prefix=$TOOLS/$1 conda
  shift
  if [ ! -e "$prefix/.complete" ]; then
    conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
    say "Installing $* from conda-forge into $prefix"
    rm -rf "$prefix"
    "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 || return 1
    touch "$prefix/.complete"
  fi
  export PATH="$prefix/bin:$PATH"
}

from_cargo() {
  say "Installing $1 with cargo into $TOOLS/cargo, which takes a minute or more"
  cargo install --root "$TOOLS/cargo" "$@"
}

from_apt() {
  has apt-get || return 1
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  say "Installing $* with apt-get, for the whole system"
  "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "$@" >&2
}

# from_pip NAME PACKAGE...: a Python environment of its own.
from_pip() {
  local prefix=$TOOLS/$1
  shift
  [ "$(cat "$prefix/.complete" 2>/dev/null)" != "$*" ] || return 0
  say "Installing $* with pip into $prefix"
  python3 -m venv --clear "$prefix" || { from_conda python python && python3 -m venv --clear "$prefix"; } ||
    fail "install Python 3.11 or later, with its venv module."
  "$prefix/bin/pip" install --quiet "$@" || fail "pip could not install $*. Check the connection."
  echo "$*" >"$prefix/.complete"
}

rust_is_complete() {
  has rustc && [ "$(rustc --version | cut -d. -f2)" -ge "$RUST_MINOR" ] &&
    [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ] &&
    cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1
}

need_rust() {
  rust_is_complete && return
  local conda_rust=rust-1.$RUST_MINOR
  if has rustup && [ ! -e "$TOOLS/$conda_rust/.complete" ]; then
    say "Adding the wasm target, clippy and rustfmt to your Rust with rustup"
    rustup target add wasm32-unknown-unknown && rustup component add clippy rustfmt && rust_is_complete && return
    say "That did not work, so trying conda-forge"
  fi
  from_conda "$conda_rust" "rust=1.$RUST_MINOR" "rust-std-wasm32-unknown-unknown=1.$RUST_MINOR" ||
    fail "Rust 1.$RUST_MINOR or later is needed, with the wasm target, and neither rustup nor conda-forge gave it. Run 'rustup update' and 'rustup target add wasm32-unknown-unknown', or install micromamba, and try again."
}

need_node() {
  if ! has npm || [ "$(node -p 'parseInt(process.versions.node)')" -lt "$NODE_MAJOR" ]; then
    from_conda "node-$NODE_MAJOR" "nodejs=$NODE_MAJOR" ||
      fail "install Node.js $NODE_MAJOR or later, or micromamba, and try again."
  fi
  local lock=$BROWSER_TESTS/package-lock.json installed=$BROWSER_TESTS/node_modules/.installed
  if ! cmp -s "$lock" "$installed"; then
    say "Installing the test tools with npm into $BROWSER_TESTS/node_modules"
    npm --prefix "$BROWSER_TESTS" ci --no-audit --no-fund >&2 ||
      fail "npm could not install the test tools. Check the connection."
    cp "$lock" "$installed"
  fi
}

need_site_tools() {
  need_rust
  if [[ $(trunk --version 2>/dev/null) != "trunk ${TRUNK_VERSION%.*}."* ]]; then
    from_conda "trunk-$TRUNK_VERSION" "trunk=$TRUNK_VERSION" ||
      from_cargo trunk --version "$TRUNK_VERSION" --locked --features rustls "${QUICKLY[@]}" ||
      fail "install Trunk $TRUNK_VERSION, and try again."
  fi
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//gp;}' Cargo.lock)
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    from_cargo wasm-bindgen-cli --version "$version" --bin wasm-bindgen "${QUICKLY[@]}" ||
      fail "install wasm-bindgen-cli $version, which must match Cargo.lock, and try again."
  fi
  # Offline, Trunk passes --offline to cargo too.
  cargo fetch --locked --quiet
}

need_linters() {
  need_node
  from_pip linters ruff==0.17.8 mypy==2.5.0
  export PATH="$TOOLS/linters/bin:$PATH"
  has shellcheck || from_conda shellcheck shellcheck || from_apt shellcheck || { has brew && brew install shellcheck; } ||
    fail "install ShellCheck, and try again."
  has actionlint || from_conda actionlint actionlint || { has brew && brew install actionlint; } ||
    fail "install actionlint, or micromamba, and try again."
}

find_browser() {
  local name
  # The shell is Chromium without its windows, and opens a page in a fraction of the time.
  for name in "${CHROMIUM:-chromium-headless-shell}" chromium chromium-browser google-chrome google-chrome-stable \
    /Applications/Chromium.app/Contents/MacOS/Chromium "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    "$(cd "$BROWSER_TESTS" && node -p 'require("playwright-core").chromium.executablePath()')"; do
    if has "$name"; then
      CHROMIUM=$(command -v "$name")
      export CHROMIUM
      return
    fi
  done
  return 1
}

need_browser() {
  need_node
  export PLAYWRIGHT_BROWSERS_PATH=$TOOLS/browsers
  find_browser && return
  # The second font has the Chinese characters, without which the page is measured in blank boxes.
  local fonts=(fonts-dejavu-core fonts-wqy-microhei)
  { from_apt chromium-headless-shell "${fonts[@]}" || from_apt chromium "${fonts[@]}"; } && find_browser && return
  say "Installing Chromium with Playwright into $PLAYWRIGHT_BROWSERS_PATH"
  "$BROWSER_TESTS/node_modules/.bin/playwright-core" install --no-shell chromium && find_browser && return
  fail "install Chromium or Google Chrome, or set CHROMIUM to the path of one, and try again."
}

need_peers() {
  from_pip peers ortools==9.15.6755 highspy==1.16.1
  echo '#include <m4ri/m4ri.h>' | cc -E - >/dev/null 2>&1 || from_apt libm4ri-dev ||
    fail "install M4RI with its headers, and try again."
}

need_fuzzer() {
  has cargo-fuzz || from_cargo cargo-fuzz --locked || fail "install cargo-fuzz, and try again."
}
