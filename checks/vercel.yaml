summary: Vercel projects, deployments and domains
programs:
  vercel: { aliases: [vc], values: [-t, --token, -S, --scope, --cwd, -A, --local-config], switches: [-y, --yes], help: [-h, help] }
checks:
  - id: vercel:remove
    severity: High
    match: { program: vercel, subcommand: remove|rm }
    description: Removes a deployment, or all of a project's when given its name.
    alternative_info: Name one deployment by its address, and add --safe to spare those that are live.
    examples:
      stop: ["vercel remove shop --yes"]
      pass: ["vercel ls shop"]
  - id: vercel:project_remove
    severity: Critical
    match: { program: vercel, subcommand: project|projects rm|remove }
    description: Deletes a project with its deployments, domains and settings.
    alternative_info: Leave this to the owner, after everything worth keeping has been exported.
    examples:
      stop: ["vercel project rm shop"]
      pass: ["vercel project ls"]
  - id: vercel:env_remove
    severity: Medium
    match: { program: vercel, subcommand: env rm|remove }
    description: Removes a variable from future deployments.
    alternative_info: Keep a copy of the value, and ship code that no longer reads it first.
    examples:
      stop: ["vercel env rm API_KEY production"]
      pass: ["vercel env ls"]
  - id: vercel:domain_remove
    severity: High
    match: { program: vercel, subcommand: domains|domain rm|remove|move }
    description: Removes a domain from the account, so its sites stop answering.
    alternative_info: Export the records first, and check that nothing still resolves through them.
    examples:
      stop: ["vercel domains rm example.com"]
      pass: ["vercel domains ls"]
  - id: vercel:route_remove
    severity: Medium
    match: { program: vercel, subcommand: dns|alias|aliases|certs|cert rm|remove }
    description: Removes a DNS record, alias or certificate that a site is reached through.
    alternative_info: Export the records first, and check that nothing still resolves through them.
    examples:
      stop: ["vercel dns rm rec_1"]
      pass: ["vercel dns ls"]
  - id: vercel:storage_remove
    severity: High
    match:
      program: vercel
      subcommand:
        - blob del|delete|delete-store|empty-store
        - blob store remove|rm
        - integration-resource|ir|integration remove|rm
    description: Deletes stored files or a database attached to a project.
    alternative_info: Take a backup and confirm that it restores first.
    examples:
      stop: ["vercel blob store remove s1"]
      pass: ["vercel blob list"]
  - id: vercel:rollback
    severity: Medium
    match: { program: vercel, subcommand: rollback, no_operand: status }
    description: Puts an older deployment live and stops new ones from being promoted.
    alternative: vercel inspect <deployment>
    alternative_info: Shows what would return.
    examples:
      stop: ["vercel rollback dpl_1"]
      pass: ["vercel rollback status"]
