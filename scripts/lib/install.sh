# shellcheck shell=bash disable=SC2034,SC2154 # It shares its variables with setup.sh.
# The ways in which setup.sh can install a tool.

conda=$(command -v micromamba || command -v conda || true)
os=$(uname -s | tr '[:upper:]' '[:lower:]')
case $(uname -m) in
  arm64 | aarch64) arch=aarch64 go_arch=arm64 ;;
  *) arch=$(uname -m) go_arch=amd64 ;;
esac
case $os in
  darwin) rust_host=$arch-apple-darwin ;;
  *) rust_host=$arch-unknown-linux-musl ;;
esac

say() { echo "setup: $*" >&2; }
has() { command -v "$1" >/dev/null; }
has_version() { has "$1" && grep -qwF "$2" <<<"$("$1" --version)"; }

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

# cargo_install FOLDER CRATE@VERSION ARGUMENT...
cargo_install() {
  say "building $2 into $cache/$1, which takes a few minutes, once"
  # Light optimisation halves the wait, and the tool is still quick.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=false \
    cargo install --locked --root "$cache/$1" "${@:2}"
  hash -r
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi
}

apt_install() {
  local apt=(as_root env DEBIAN_FRONTEND=noninteractive apt-get)
  has apt-get && as_root true 2>/dev/null || return 1
  say "installing the system packages $*"
  "${apt[@]}" update -qq >&2 && "${apt[@]}" install -y -qq "$@" >&2
}

# release_install FOLDER REPOSITORY TAG/ARCHIVE PROGRAM...
# Takes programs from their makers' release on GitHub. Fails if that cannot be had or does not run.
release_install() {
  local work program status=0
  work=$(mktemp -d)
  say "fetching $4 from $2"
  curl --fail --silent --show-error --location --connect-timeout 10 --output "$work/archive" \
    "${TRICADE_GITHUB:-https://github.com}/$2/releases/download/$3" &&
    tar -xf "$work/archive" -C "$work" &&
    "$(find "$work" -type f -name "$4")" --version >/dev/null || status=1
  if [ $status = 0 ]; then
    mkdir -p "$cache/$1/bin"
    for program in "${@:4}"; do mv "$(find "$work" -type f -name "$program")" "$cache/$1/bin/"; done
    hash -r
  fi
  rm -rf "$work"
  return $status
}
