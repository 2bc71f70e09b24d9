summary: Microsoft Azure
programs:
  az:
    values: [-g, --resource-group, -n, --name, --subscription, -o, --output, --query]
    switches: [-y, --yes, --no-wait, --debug, --verbose, --only-show-errors]
    dry_run: [--dryrun, --what-if]
    help: [-h]
    commands:
      deployment: { dry_run: [-w] }
  azd: { values: [-e, --environment, -C, --cwd], dry_run: [--preview], help: [-h] }
checks: []
