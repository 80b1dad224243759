# shellcheck shell=bash
# Sourced by every script. Each need_* function puts tools on PATH, and installs the missing ones
# into a per-user cache.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

wasm=wasm32-unknown-unknown
cache=${TRICADE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tricade}
trunk_version=0.21.14
shellcheck_version=0.11.0
actionlint_version=1.7.12
about_version=0.9.3
bindgen_version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//gp;}' Cargo.lock)
binaryen_version=$(sed -n 's/^wasm_opt = "version_\(.*\)"/\1/p' Trunk.toml)
PATH=$cache/bindgen-$bindgen_version/bin:$cache/binaryen/bin:$cache/rust/bin:$cache/trunk/bin:$PATH
PATH=$cache/shellcheck-$shellcheck_version/bin:$cache/actionlint-$actionlint_version/bin:$PATH
PATH=$cache/cargo-about-$about_version/bin:$PATH:$cache/node/bin:$cache/firefox/bin

# shellcheck source=scripts/lib/install.sh
source scripts/lib/install.sh

rust_builds_wasm() {
  local least minor
  has rustc || return 1
  least=$(sed -n 's/^rust-version = "1\.\([0-9]*\)"/\1/p' Cargo.toml)
  minor=$(rustc --version | cut -d. -f2)
  [ "$minor" -ge "$least" ] && [ -d "$(rustc --print target-libdir --target $wasm)" ]
}

install_rust_from_conda() {
  conda_install rust rust=1.96.0 rust-std-$wasm=1.96.0 trunk=$trunk_version \
    "binaryen=$binaryen_version" dart-sass=1.100.0
}

need_rust() {
  if rust_builds_wasm; then
    return
  elif [ -n "$conda" ]; then
    install_rust_from_conda
  elif has rustup; then
    say "adding the $wasm target"
    rustup target add $wasm
    rust_builds_wasm || missing "a current Rust (rustup update)"
  else
    missing "rustup (https://rustup.rs) or micromamba"
  fi
}

need_bindgen() {
  local version=$bindgen_version
  need_rust
  if has wasm-bindgen-test-runner && has_version wasm-bindgen "$version"; then
    return
  fi
  release_install "bindgen-$version" wasm-bindgen/wasm-bindgen \
    "$version/wasm-bindgen-$version-$rust_host.tar.gz" wasm-bindgen wasm-bindgen-test-runner && return
  cargo_install "bindgen-$version" "wasm-bindgen-cli@$version" \
    --bin wasm-bindgen --bin wasm-bindgen-test-runner
}

trunk_suffices() {
  local least version
  has trunk || return 1
  least=$(sed -n 's/^trunk-version = ">=\(.*\)"/\1/p' Trunk.toml)
  version=$(trunk --version | cut -d' ' -f2)
  printf '%s\n' "$least" "$version" | sort -CV && return
  say "Trunk $version is too old: Tricade needs $least or later"
  return 1
}

need_trunk() {
  need_bindgen
  trunk_suffices && return
  release_install trunk trunk-rs/trunk "v$trunk_version/trunk-$rust_host.tar.gz" trunk && return
  if [ -n "$conda" ]; then
    conda_install trunk trunk=$trunk_version dart-sass=1.100.0
  else
    # Without this, the libdeflate that Trunk locks asks for a CPU feature that GCC 16 has dropped.
    CFLAGS="${CFLAGS:-} -D__EVEX512__" cargo_install trunk trunk@$trunk_version
  fi
}

# Without conda, Trunk fetches the version in Trunk.toml and passes over any other on PATH.
need_wasm_opt() {
  if [ -n "$conda" ] && [[ $(wasm-opt --version 2>/dev/null) != *"version $binaryen_version"* ]]; then
    conda_install binaryen "binaryen=$binaryen_version"
  fi
}

need_node() {
  if ! has npm; then
    [ -n "$conda" ] || missing "Node.js 20 or later"
    conda_install node nodejs
  fi
  if ! cmp -s e2e/package-lock.json e2e/node_modules/.installed-lock.json; then
    say "installing the Node packages into e2e/node_modules"
    # Only the tracker's client has a build script, and the tests use its server.
    npm ci --prefix e2e --ignore-scripts --no-audit --no-fund --loglevel=error >&2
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
  find_chrome >/dev/null || apt_install chromium || true
  CHROME_PATH=$(find_chrome) || missing "Chrome or Chromium"
  export CHROME_PATH
}

major_version() { "$1" --version 2>/dev/null | grep -oE '[0-9]+' | sed -n 1p; }

# Sets $chromedriver to a driver of the same major version as the browser.
find_chromedriver() {
  for chromedriver in "$(command -v chromedriver)" "$cache"/chromedriver/*/*/chromedriver; do
    [ "$(major_version "$chromedriver")" = "$1" ] && return
  done
}

need_chromedriver() {
  local major
  need_chrome
  major=$(major_version "$CHROME_PATH")
  find_chromedriver "$major" && return
  # Debian builds its Chromium and its driver together.
  if [ "$CHROME_PATH" = /usr/bin/chromium ]; then
    apt_install chromium chromium-driver || true
    major=$(major_version "$CHROME_PATH")
    find_chromedriver "$major" && return
  fi
  need_node
  say "fetching chromedriver $major into $cache/chromedriver"
  browsers install "chromedriver@$major" --path "$cache" >&2 || true
  find_chromedriver "$major" || missing "chromedriver $major"
}

need_firefox() {
  has firefox && has geckodriver && return
  [ -n "$conda" ] || missing "Firefox with geckodriver"
  conda_install firefox firefox geckodriver
}

need_webkit() {
  has WebKitWebDriver && has xvfb-run && return
  apt_install webkit2gtk-driver xvfb xauth || missing "WebKitGTK's WebKitWebDriver and xvfb-run"
}

need_coturn() {
  PATH=$PATH:/usr/sbin
  has ip || apt_install iproute2 || missing "iproute2"
  has turnserver && return
  apt_install coturn || missing "coturn"
  # The package starts a relay that listens on every address. The tests start their own.
  if [ -d /run/systemd/system ]; then as_root systemctl disable --now coturn; fi
}

# need_linter NAME VERSION REPOSITORY ARCHIVE
# Another version has other rules, so one that happens to be on PATH is passed over.
need_linter() {
  if has_version "$1" "$2"; then
    return
  elif [ -n "$conda" ]; then
    conda_install "$1-$2" "$1=$2"
  else
    release_install "$1-$2" "$3" "v$2/$4" "$1" || missing "$1 $2"
  fi
}

need_linters() {
  need_linter shellcheck $shellcheck_version koalaman/shellcheck \
    "shellcheck-v$shellcheck_version.$os.$arch.tar.xz"
  need_linter actionlint $actionlint_version rhysd/actionlint \
    "actionlint_${actionlint_version}_${os}_$go_arch.tar.gz"
}

need_cargo_about() {
  local version=$about_version
  need_rust
  has_version cargo-about $version && return
  release_install cargo-about-$version EmbarkStudios/cargo-about \
    "$version/cargo-about-$version-$rust_host.tar.gz" cargo-about && return
  cargo_install cargo-about-$version cargo-about@$version --features cli
}

# Runs wasm tests in the browser whose driver the environment names. Arguments go to `cargo test`.
in_browser() {
  need_bindgen
  WASM_BINDGEN_TEST_TIMEOUT=180 cargo test --locked --target $wasm "$@"
}

in_chrome() {
  need_chromedriver
  mkdir -p target
  printf '{"goog:chromeOptions":{"binary":"%s","args":["disable-background-networking"]}}' \
    "$CHROME_PATH" >target/webdriver.json
  (
    unset GECKODRIVER
    WASM_BINDGEN_TEST_WEBDRIVER_JSON=$PWD/target/webdriver.json \
      CHROMEDRIVER=$chromedriver in_browser "$@"
  )
}
