summary: Fly.io apps, machines and volumes
programs:
  fly: { aliases: [flyctl], values: [-a, --app, -c, --config, -t, --access-token, -o, --org], switches: [-y, --yes], help: [-h, help] }
checks: []
