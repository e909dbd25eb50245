# Puts the site on Pages at each push to main, and makes a release of each tag.
name: Publish

on:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  site:
    if: github.ref_type == 'branch'
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable
      - id: pages
        uses: actions/configure-pages@v6
      - run: ./dev site
        env:
          LAMPLIGHTER_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5

  package:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          - { what: npm, os: ubuntu-latest }
          - { what: cli, os: ubuntu-latest }
          - { what: cli, os: macos-latest }
          - { what: cli, os: windows-latest }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable
      - run: ./dev package ${{ matrix.what }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.what }}-${{ matrix.os }}
          path: target/packages/

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          path: target/packages
          merge-multiple: true
      - run: ./dev release "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
