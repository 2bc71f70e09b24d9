summary: Amazon Web Services
programs:
  aws:
    aliases: [aws2]
    values: [--profile, --region, --output, --query, --endpoint-url, --color, --ca-bundle, --cli-read-timeout, --cli-connect-timeout, --exclude, --include]
    switches: [--debug, --no-cli-pager, --no-paginate, --no-verify-ssl, --no-sign-request, --recursive, --delete, --force, --quiet]
    dry_run: [--dryrun, --generate-cli-skeleton]
    help: [help]
  s3cmd: { values: [-c, --config], dry_run: [-n], help: [-h] }
  s5cmd: { values: [--endpoint-url, --profile, --numworkers, --log], help: [-h] }
checks: []
