summary: Packages published to an npm registry
programs:
  npm:
    values: [--registry, --otp, -w, --workspace, --prefix, --tag, --access, --userconfig, --loglevel]
    switches: [-f, --force, -g, --global, -s, --silent, -y, --yes]
    help: [-h]
checks: []
