summary: Netlify sites and their settings
programs:
  netlify: { aliases: [ntl, netlify-cli], values: [--auth, --filter], help: [-h, help] }
checks: []
