name: Test and deploy

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    # This image has rustup, Node and Chrome. The scripts fetch every other tool.
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    env:
      DEPLOYS: ${{ github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch }}
    outputs:
      deploys: ${{ steps.preview.outcome == 'success' }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/tricade
            ~/.cache/trunk
            ~/.cargo/registry
            target
          key: ubuntu-24.04-${{ hashFiles('Cargo.lock', 'Trunk.toml', 'scripts/lib/*.sh') }}
      - name: Install the Rust that the scripts are tested with
        run: |
          rustup toolchain install 1.96.0 --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
          rustup default 1.96.0
      - name: Lint, test and build
        run: .ci/run
      - id: pages
        if: env.DEPLOYS == 'true'
        uses: actions/configure-pages@v6
      - id: preview
        name: Give link previews an absolute image address
        if: env.DEPLOYS == 'true'
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
        run: sed -i "s|content=\"icon-512.png|content=\"$SITE/icon-512.png|" dist/index.html
      - if: env.DEPLOYS == 'true'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: test
    if: needs.test.outputs.deploys == 'true'
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
