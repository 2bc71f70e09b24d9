summary: Pulumi, CDK, Serverless, Ansible, Salt, Vault, Consul, Nomad and the like
programs:
  vault:
    aliases: [bao]
    style: single-dash
    values: [-address, -namespace, -mount, -format, -field, -versions, -mode]
    switches: [-f, -force, -prefix, -self, -accessor]
    dry_run: [-output-curl-string, -output-policy]
    help: [-h]
  consul: { style: single-dash, switches: [-recurse], help: [-h] }
  nomad: { style: single-dash, switches: [-purge, -yes, -detach, -enable, -disable], help: [-h] }
  pulumi: { values: [-s, --stack, -C, --cwd], switches: [-y, --yes, -f], dry_run: [--preview-only], help: [-h, help] }
  cdk: { aliases: [aws-cdk], values: [-a, --app, -c, --context, --profile], help: [-h] }
  serverless: { aliases: [sls, osls], values: [-s, --stage, -r, --region, -c, --config], help: [-h] }
  ansible: { values: [-m, --module-name, -a, --args, -i, --inventory, -u, -e, -l, --limit], dry_run: [-C, --check, --list-hosts], help: [-h] }
  ansible-playbook:
    values: [-i, --inventory, -u, -e, --extra-vars, -l, --limit, -t, --tags, --skip-tags]
    dry_run: [-C, --check, --syntax-check, --list-hosts, --list-tasks, --list-tags]
    help: [-h]
checks: []
