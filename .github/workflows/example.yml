# The Action on the example shop, with no install step. Start it by hand with the bug on to see an issue filed.
name: Example shop

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      bug:
        description: Switch the shop's bug on
        type: boolean
        default: false

permissions:
  contents: read
  issues: write
  checks: write
  pull-requests: write

jobs:
  checkout-suite:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Start the shop
        env:
          SHOP_BUG: ${{ inputs.bug && '1' || '0' }}
        run: |
          node examples/shop/server.ts > "$RUNNER_TEMP/shop.log" 2>&1 &
          curl --silent --fail --retry 20 --retry-connrefused --retry-delay 1 --output /dev/null http://127.0.0.1:3000
      - uses: ./
        with:
          suite: examples/shop
          base-url: http://127.0.0.1:3000
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: tracewire
          path: artifacts
