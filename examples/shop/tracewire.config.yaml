# yaml-language-server: $schema=../../dist/config.schema.json
# From the repository's root, with the shop's bug on:
#   SHOP_BUG=1 node dist/cli.js run --config examples/shop/tracewire.config.yaml
suites: [.]
web_server:
  command: node --import tsx server.ts
  url: http://127.0.0.1:3000
timeout: 5
