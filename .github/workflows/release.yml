# Pushing the tag v1.2.3 publishes that version, once every check has passed.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    env:
      REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: The tag must be the version in pyrules/version.py
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'from pyrules.version import __version__ as v; print(v)')"
      - run: make test
        env:
          CHROMIUM: /usr/bin/google-chrome
      - name: Attach the files
        env:
          GH_TOKEN: ${{ github.token }}
        run: >
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          dist/module.json dist/module.zip dist/foreboding.html dist/*.whl
