name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      # The tests make network namespaces and a bare root, which takes root.
      - run: sudo env "PATH=$PATH" CI=true bash .ci/run
