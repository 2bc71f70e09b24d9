summary: Vercel projects, deployments and domains
programs:
  vercel: { aliases: [vc], values: [-t, --token, -S, --scope, --cwd, -A, --local-config], switches: [-y, --yes], help: [-h, help] }
checks: []
