summary: Cloudflare, Firebase, Supabase, Railway and other hosting platforms
programs:
  wrangler:
    values: [-c, --config, -e, --env, --cwd, --name, --command, --file, --binding, --namespace-id]
    switches: [-y, --yes, --remote, --local, --force]
    help: [-h]
  supabase: { values: [--workdir, --project-ref, --db-url, -o, --output], switches: [--linked, --local, --debug, --yes, --experimental], help: [-h, help] }
  firebase: { aliases: [firebase-tools], values: [-P, --project, --token, --account, -c, --config, --only], switches: [-f, --force], help: [-h, help] }
  cf: { aliases: [cf7, cf8], help: [-h, help] }
  neonctl: { aliases: [neon], help: [-h] }
checks: []
