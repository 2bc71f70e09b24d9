checks:
  - id: hosting:planetscale_delete_database
    severity: Critical
    match: { program: pscale, subcommand: database|db delete|rm }
    description: Deletes a PlanetScale database with all its branches and backups.
    alternative_info: Take a backup and confirm that it restores first.
    examples:
      stop: ["pscale database delete shop --force"]
      pass: ["pscale database list"]
  - id: hosting:planetscale_delete
    severity: High
    match: { program: pscale, subcommand: branch|backup|password|keyspace|role delete|rm }
    description: Deletes a PlanetScale branch, backup or password.
    alternative_info: Confirm the name and the account, and that nothing still depends on it.
    examples:
      stop: ["pscale branch delete shop main"]
      pass: ["pscale branch list shop"]
  - id: hosting:neon_delete_project
    severity: Critical
    match: { program: neonctl, subcommand: projects|project delete }
    description: Deletes a Neon project with all its branches and their history.
    alternative_info: Take a backup and confirm that it restores first.
    examples:
      stop: ["neonctl projects delete p1"]
      pass: ["neonctl projects list"]
  - id: hosting:neon_discard_branch
    severity: High
    match: { program: neonctl, subcommand: branches|branch|databases|database|db|roles|role delete|reset|restore }
    description: Deletes or rewinds a Neon branch, database or role.
    alternative_info: Create a branch from it first, to keep its present data.
    examples:
      stop: ["neonctl branches delete main"]
      pass: ["neonctl branches create --name test"]
  - id: hosting:turso_destroy
    severity: High
    match: { program: turso, subcommand: db|group|org destroy }
    description: Destroys a Turso database, or a group of them.
    alternative_info: Take a backup and confirm that it restores first.
    examples:
      stop: ["turso db destroy shop --yes"]
      pass: ["turso db show shop"]
  - id: hosting:turso_invalidate_tokens
    severity: Medium
    match: { program: turso, subcommand: db|group tokens invalidate }
    description: Invalidates every token that clients connect with.
    alternative_info: Put a replacement in use first, and remove this one once nothing uses it.
    examples:
      stop: ["turso db tokens invalidate shop"]
      pass: ["turso db list"]
  - id: hosting:delete_managed_database
    severity: High
    match:
      - { program: avn, subcommand: [service terminate|database-delete|topic-delete, project delete] }
      - { program: upstash, subcommand: redis|kafka|vector delete }
      - { program: xata, subcommand: dbs|branch delete }
      - { program: [ccloud, ticloud], subcommand: cluster|serverless delete }
      - { program: influxctl, subcommand: database delete }
    description: Deletes a hosted database and its backups.
    alternative_info: Take a backup and confirm that it restores first.
    examples:
      stop: ["avn service terminate pg-prod --force"]
      pass: ["avn service list"]
  - id: hosting:atlas_delete_cluster
    severity: Critical
    match:
      program: atlas
      subcommand: clusters|cluster|serverless|projects|project|organizations|orgs|deployments delete|rm
    description: Deletes a MongoDB Atlas cluster, or the project that holds it.
    alternative_info: Take a backup and confirm that it restores first.
    examples:
      stop: ["atlas clusters delete prod --force"]
      pass: ["atlas clusters list"]
  - id: hosting:atlas_overwrite_or_pause
    severity: High
    match:
      program: atlas
      subcommand:
        - backups|backup restores|restore start
        - backups|backup snapshots|snapshot|schedule delete|rm
        - clusters|cluster pause
    description: Pauses an Atlas cluster, restores over it or deletes its backups.
    alternative_info: Confirm that a newer copy exists and restores, and that no retention rule needs this one.
    examples:
      stop: ["atlas backups restores start automated --clusterName prod"]
      pass: ["atlas backups snapshots list prod"]
  - id: hosting:confluent_delete
    severity: High
    match:
      program: confluent
      subcommand: [kafka cluster|topic delete, environment delete, schema-registry schema delete]
    description: Deletes a Confluent environment, cluster, topic or schema with its records.
    alternative_info: Let the consumers drain it, or copy the messages elsewhere first.
    examples:
      stop: ["confluent kafka cluster delete lkc-1"]
      pass: ["confluent kafka cluster list"]
  - id: hosting:delete_database_resource
    severity: Medium
    fallback: true
    match:
      program: [atlas, confluent, pscale, neonctl, avn, upstash, turso]
      subcommand: "** delete|*-delete"
      no_subcommand: config|context
      when: verbIsCommand
    description: Deletes a user, key or network rule that a hosted database's clients rely on.
    alternative_info: Confirm the name and the account, and that nothing still depends on it.
    examples:
      stop: ["atlas dbusers delete app", "atlas dbusers delete config"]
      pass: ["atlas dbusers list"]
  - id: hosting:convex_replace_data
    severity: High
    match: { program: convex, subcommand: import, any_flag: [--replace, --replace-all] }
    description: Replaces a deployment's tables with the imported data.
    alternative: npx convex export --path <file>
    alternative_info: Keeps a copy of the present data.
    examples:
      stop: ["convex import --prod --replace-all data.zip"]
      pass: ["convex import --append --table tasks tasks.jsonl"]
