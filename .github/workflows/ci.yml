name: Lint and test

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    # This image has rustup, Node and Chrome. The scripts fetch every other tool.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/tricade
            ~/.cache/trunk
            ~/.cargo/registry
            target
          key: ci-${{ hashFiles('Cargo.lock', 'Trunk.toml', 'scripts/lib/*.sh') }}
      - name: Install Rust, in one version so that Clippy gains no new rule
        run: |
          rustup toolchain install 1.96.0 --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
          rustup default 1.96.0
      - name: Lint and test
        run: .ci/run
