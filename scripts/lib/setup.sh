# shellcheck shell=bash
# Sourced by every script. Each need_* function puts tools on PATH, and installs the missing ones
# into a per-user cache.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

wasm=wasm32-unknown-unknown
cache=${TRICADE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tricade}
bindgen_version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//gp;}' Cargo.lock)
PATH=$cache/bindgen-$bindgen_version/bin:$cache/rust/bin:$cache/trunk/bin:$PATH
PATH=$PATH:$cache/node/bin:$cache/lint/bin:$cache/firefox/bin
conda=$(command -v micromamba || command -v conda || true)

say() { echo "setup: $*" >&2; }
has() { command -v "$1" >/dev/null; }

missing() {
  say "please install $1, then run this again"
  exit 1
}

# conda_install FOLDER PACKAGE...
conda_install() {
  say "installing ${*:2} into $cache/$1"
  rm -rf "${cache:?}/$1"
  "$conda" create --yes --quiet --prefix "$cache/$1" --override-channels -c conda-forge "${@:2}" >&2
  hash -r
}

apt_install() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  has apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo "${as_root[@]}")
  fi
  say "installing the system packages $*"
  "${as_root[@]}" apt-get update -qq >&2 && "${as_root[@]}" apt-get install -y -qq "$@" >&2
}

rust_builds_wasm() {
  local least minor
  has rustc || return 1
  least=$(sed -n 's/^rust-version = "1\.\([0-9]*\)"/\1/p' Cargo.toml)
  minor=$(rustc --version | cut -d. -f2)
  [ "$minor" -ge "$least" ] && [ -d "$(rustc --print target-libdir --target $wasm)" ]
}

need_rust() {
  if rust_builds_wasm && has trunk; then
    return
  elif [ -n "$conda" ]; then
    conda_install rust rust=1.96.0 rust-std-$wasm=1.96.0 trunk=0.21.14 binaryen=121 dart-sass=1.100.0
  elif has rustup; then
    say "adding the $wasm target"
    rustup target add $wasm
    rust_builds_wasm || missing "a current Rust (rustup update)"
    has trunk || {
      say "building Trunk into $cache/trunk, which takes some minutes, once"
      cargo install --locked trunk@0.21.14 --root "$cache/trunk"
    }
  else
    missing "rustup (https://rustup.rs) or micromamba"
  fi
}

need_bindgen() {
  need_rust
  if has wasm-bindgen-test-runner && [ "$(wasm-bindgen --version)" = "wasm-bindgen $bindgen_version" ]; then
    return
  fi
  say "building wasm-bindgen $bindgen_version into $cache, which takes a few minutes, once"
  # Light optimisation halves the wait, and the tool is still quick.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install "wasm-bindgen-cli@$bindgen_version" \
    --root "$cache/bindgen-$bindgen_version" --bin wasm-bindgen --bin wasm-bindgen-test-runner
  hash -r
}

need_node() {
  if ! has npm; then
    [ -n "$conda" ] || missing "Node.js 20 or later"
    conda_install node nodejs
  fi
  if ! cmp -s e2e/package-lock.json e2e/node_modules/.installed-lock.json; then
    say "installing the test and lint packages into e2e/node_modules"
    npm ci --prefix e2e --no-audit --no-fund --loglevel=error >&2
    cp e2e/package-lock.json e2e/node_modules/.installed-lock.json
  fi
  PATH=$PWD/e2e/node_modules/.bin:$PATH
}

find_chrome() {
  local name
  for name in "${CHROME_PATH:-}" google-chrome chromium chromium-browser \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    "/Applications/Chromium.app/Contents/MacOS/Chromium"; do
    command -v "$name" && return
  done
}

need_chrome() {
  if ! find_chrome >/dev/null || ! has chromedriver; then
    apt_install chromium chromium-driver || true
  fi
  CHROME_PATH=$(find_chrome) || missing "Chrome or Chromium"
  has chromedriver || missing "chromedriver"
  export CHROME_PATH
}

need_firefox() {
  has firefox && has geckodriver && return
  [ -n "$conda" ] || missing "Firefox with geckodriver"
  conda_install firefox firefox geckodriver
}

need_linters() {
  has actionlint && has shellcheck && return
  [ -n "$conda" ] || missing "micromamba, or actionlint and shellcheck"
  conda_install lint actionlint shellcheck
}
