summary: Google Cloud
programs:
  gcloud:
    values: [--project, --account, --configuration, --format, --filter, --zone, --region, --location, --verbosity, --impersonate-service-account, --billing-project]
    switches: [-q, --quiet, --async, -r, -R, --recursive, --log-http]
    dry_run: [--validate-only]
    help: [-h, help]
  gsutil:
    values: [-o, -h, -u, -i]
    switches: [-m, -q, -D, -r, -R, -a, -f]
    commands:
      rsync: { values: [-x, -y], switches: [-d, -i, -u], dry_run: [-n] }
checks: []
