summary: DigitalOcean, Hetzner, Linode, Oracle, IBM, Scaleway, Vultr, OpenStack, Alibaba and other clouds
programs:
  doctl: { values: [-t, --access-token, --context, -o, --output, --format], switches: [-f, --force], help: [-h, help] }
  hcloud: { values: [--context, -o, --output], help: [-h, help] }
  linode-cli: { aliases: [linode, lin], help: [-h] }
  oci: { values: [--profile, --region, --auth, --query], dry_run: [--generate-full-command-json-input], help: [-h, "-?"] }
  ibmcloud: { help: [-h, help] }
  scw: { values: [-p, --profile, -o, --output], help: [-h, help] }
  vultr-cli: { aliases: [vultr], help: [-h, help] }
  openstack: { values: [--os-cloud, -f, -c], help: [-h, help] }
  aliyun: { dry_run: [--dryrun], help: [help] }
checks: []
