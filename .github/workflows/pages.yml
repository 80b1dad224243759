# Builds the default branch and deploys it. ci.yml has the checks, so that none can stop the site.
name: Deploy

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

# One run at a time, so that an older commit never lands after a newer one.
concurrency: pages-${{ github.ref }}

jobs:
  build:
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    # This image has rustup. The script fetches every other tool.
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/tricade
            ~/.cache/trunk
            ~/.cargo/registry
            target
          key: pages-${{ hashFiles('Cargo.lock', 'Trunk.toml', 'scripts/lib/*.sh') }}
      - name: Install Rust
        run: |
          rustup toolchain install 1.96.0 --profile minimal --target wasm32-unknown-unknown
          rustup default 1.96.0
      - name: Build
        run: scripts/build
      - name: Give link previews an absolute image address
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
        run: sed -i "s|content=\"preview.png|content=\"$SITE/preview.png|" dist/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
