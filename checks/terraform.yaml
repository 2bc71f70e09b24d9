summary: Terraform, OpenTofu and Terragrunt
programs:
  terraform:
    aliases: [tofu, opentofu, tf, terragrunt]
    style: single-dash
    values: [-var, -var-file, -target, -replace, -out, -state, -backup, -parallelism, -lock-timeout, -backend-config, -working-dir, -terragrunt-working-dir]
    switches: [-auto-approve, -destroy, -force, -all, -no-color, -json, -input, -lock, -refresh, -refresh-only, -non-interactive, -terragrunt-non-interactive, -compact-warnings]
    help: [-h]
checks: []
