summary: GitHub repositories, releases, secrets and keys
programs:
  gh:
    values: [-R, --repo, --hostname, --jq, --json, --title, --body, --search]
    help: [help]
    commands:
      api: { values: [-X, --method, -f, --raw-field, -F, --field, -H, --header, -q, -t, --template, --input, -p, --preview, --cache] }
checks: []
