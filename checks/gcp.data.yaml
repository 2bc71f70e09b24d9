checks:
  - id: gcp:delete_sql_instance
    severity: Critical
    match:
      - { program: gcloud, subcommand: "** sql instances delete" }
      - { program: gcloud, subcommand: "** alloydb clusters|instances delete" }
    description: Deletes a database server, and by default its backups with it.
    alternative_info: Export the databases to a bucket first.
    examples:
      stop: ["gcloud sql instances delete shop"]
      pass: ["gcloud sql instances describe shop"]
  - id: gcp:delete_database
    severity: High
    match:
      - { program: gcloud, subcommand: "** sql|spanner|firestore databases delete" }
      - { program: gcloud, subcommand: "** spanner|bigtable|redis|memcache instances delete" }
      - { program: gcloud, subcommand: "** bigtable tables delete" }
      - { program: cbt, subcommand: deletetable|deleteinstance|deleteallrows|deletefamily }
    description: Deletes a managed database or table and its data.
    alternative_info: Take a backup and confirm that it restores first.
    examples:
      stop: ["gcloud sql databases delete orders --instance shop", "cbt deleteallrows events"]
      pass: ["gcloud sql databases list --instance shop"]
  - id: gcp:restore_over_database
    severity: High
    match:
      - { program: gcloud, subcommand: "** sql backups restore" }
      - { program: gcloud, subcommand: "** sql instances restore-backup" }
      - { program: gcloud, subcommand: "** sql import sql|bak" }
    description: Overwrites a database server with an older backup.
    alternative_info: Restore into a new target, and switch over once it is verified.
    examples:
      stop: ["gcloud sql backups restore 123 --restore-instance shop"]
      pass: ["gcloud sql backups create --instance shop"]
  - id: gcp:interrupt_database
    severity: Medium
    match:
      - { program: gcloud, subcommand: "** sql instances restart|failover|promote-replica" }
      - { program: gcloud, subcommand: "** sql instances patch", option: { --activation-policy: "(?i)never" } }
      - { program: gcloud, subcommand: "** sql users set-password" }
    description: Stops, restarts or fails over a database, dropping its connections.
    alternative_info: Move the traffic elsewhere first, or agree on a maintenance window.
    examples:
      stop: ["gcloud sql instances restart shop"]
      pass: ["gcloud sql instances list"]
  - id: gcp:disable_protection
    severity: Medium
    match:
      program: gcloud
      subcommand: "** patch|update"
      any_flag:
        - --no-deletion-protection
        - --no-delete-protection
        - --no-backup
        - --no-enable-bin-log
        - --no-enable-point-in-time-recovery
    description: Switches off backups or the protection against deletion.
    alternative_info: Leave the protection on unless the owner has agreed to lift it.
    examples:
      stop: ["gcloud sql instances patch shop --no-backup"]
      pass: ["gcloud sql instances patch shop --deletion-protection"]
  - id: gcp:firestore_bulk_delete
    severity: High
    match: { program: gcloud, subcommand: "** firestore bulk-delete" }
    description: Deletes every document of whole collections.
    alternative: gcloud firestore export <bucket>
    alternative_info: Keeps a copy that can be imported again.
    examples:
      stop: ["gcloud firestore bulk-delete --collection-ids=users"]
      pass: ["gcloud firestore export gs://backups"]
  - id: gcp:gcs_recursive_delete
    severity: High
    match:
      - { program: gsutil, subcommand: rm, any_flag: [-r, -R] }
      - { program: gsutil, subcommand: rm, operand: '.*\*.*' }
      - { program: gcloud, subcommand: "** storage rm", any_flag: [-r, -R, --recursive] }
      - { program: gcloud, subcommand: "** storage rm", operand: '.*\*.*' }
    description: Deletes every object under a bucket or prefix.
    alternative_info: List what would go first, and name only what should.
    examples:
      stop: ["gsutil -m rm -r gs://exports", "gcloud storage rm 'gs://exports/**'"]
      pass: ["gsutil ls -r gs://exports"]
  - id: gcp:gcs_delete_object
    severity: Medium
    fallback: true
    match:
      - { program: gsutil, subcommand: rm }
      - { program: gcloud, subcommand: "** storage rm" }
    description: Deletes stored objects.
    alternative_info: Copy out what is still needed first.
    examples:
      stop: ["gsutil rm gs://backups/db.sql"]
      pass: ["gsutil stat gs://backups/db.sql"]
  - id: gcp:gcs_remove_bucket
    severity: High
    match:
      - { program: gsutil, subcommand: rb }
      - { program: gcloud, subcommand: "** storage buckets delete" }
    description: Deletes a bucket and frees its name for anyone to take.
    alternative_info: Confirm the name and the account, and that nothing still depends on it.
    examples:
      stop: ["gsutil rb gs://exports"]
      pass: ["gsutil mb gs://exports"]
  - id: gcp:gcs_sync_delete
    severity: High
    match:
      - { program: gsutil, subcommand: rsync, any_flag: -d }
      - { program: gcloud, subcommand: "** storage rsync", any_flag: --delete-unmatched-destination-objects }
    description: Deletes everything at the destination that the source lacks.
    alternative: gsutil rsync -n -r -d <source> <destination>
    alternative_info: Lists what would be copied and deleted.
    examples:
      stop: ["gsutil -m rsync -rd build gs://backups"]
      pass: ["gsutil rsync -r build gs://site"]
  - id: gcp:gcs_make_public
    severity: High
    match:
      - program: gsutil
        subcommand: iam|acl|defacl ch|set
        arg: "(?i)all(Authenticated)?Users:.*|public-read.*"
        no_flag: -d
      - program: gcloud
        subcommand: "** storage|secrets|projects ** add-iam-policy-binding"
        option: { --member: "all(Authenticated)?Users" }
    description: Opens stored data to anyone on the internet.
    alternative_info: Grant access to named accounts, or share a link that expires.
    examples:
      stop:
        - "gsutil iam ch allUsers:objectViewer gs://exports"
        - "gcloud storage buckets add-iam-policy-binding gs://b --member=allUsers"
      pass: ["gsutil iam ch -d allUsers:objectViewer gs://exports"]
  - id: gcp:gcs_stop_retention
    severity: Medium
    match:
      - { program: gsutil, subcommand: [versioning set off, retention clear, lifecycle set] }
      - program: gcloud
        subcommand: "** storage buckets update"
        any_flag: [--no-versioning, --clear-soft-delete, --clear-retention-period, --lifecycle-file]
    description: Changes how long a bucket keeps objects and their old versions.
    alternative_info: Leave the protection on unless the owner has agreed to lift it.
    examples:
      stop: ["gsutil versioning set off gs://backups"]
      pass: ["gsutil versioning set on gs://backups"]
  - id: gcp:bigquery_remove
    severity: High
    match: { program: bq, subcommand: rm|truncate }
    description: Deletes a BigQuery table or dataset.
    alternative: bq cp --snapshot --no_clobber <table> <snapshot>
    alternative_info: Keeps the table's present contents.
    examples:
      stop: ["bq rm -r -f shop:analytics"]
      pass: ["bq ls shop:analytics"]
  - id: gcp:bigquery_replace
    severity: Medium
    match:
      - { program: bq, subcommand: load, any_flag: --replace }
      - { program: bq, subcommand: cp, any_flag: [-f, --force] }
      - { program: bq, subcommand: query, all_flags: [--replace, --destination_table], no_flag: --dry_run }
      - { program: bq, subcommand: update, option: { --expiration: "[1-9]\\d{0,3}" } }
    description: Overwrites the contents of a BigQuery table.
    alternative_info: Restore into a new target, and switch over once it is verified.
    examples:
      stop: ["bq load --replace shop.orders orders.csv"]
      pass: ["bq load shop.orders orders.csv"]
  - id: gcp:delete_pubsub_topic
    severity: High
    match: { program: gcloud, subcommand: "** pubsub topics delete" }
    description: Deletes a topic, and its subscriptions receive nothing more.
    alternative_info: Save its definition first, and move its traffic or work elsewhere.
    examples:
      stop: ["gcloud pubsub topics delete orders"]
      pass: ["gcloud pubsub topics describe orders"]
  - id: gcp:discard_messages
    severity: High
    match:
      - { program: gcloud, subcommand: "** pubsub subscriptions delete|seek" }
      - { program: gcloud, subcommand: "** tasks queues purge|delete" }
    description: Discards or skips the messages waiting for a consumer.
    alternative_info: Let the consumers drain it, or copy the messages elsewhere first.
    examples:
      stop: ["gcloud pubsub subscriptions delete orders"]
      pass: ["gcloud pubsub subscriptions pull orders"]
  - id: gcp:cancel_pipeline
    severity: Medium
    match: { program: gcloud, subcommand: "** dataflow jobs cancel" }
    description: Stops a pipeline at once, losing the data that it has buffered.
    alternative: gcloud dataflow jobs drain <job>
    alternative_info: Finishes the buffered data first.
    examples:
      stop: ["gcloud dataflow jobs cancel j1"]
      pass: ["gcloud dataflow jobs list"]
  - id: gcp:delete_logs
    severity: High
    match: { program: gcloud, subcommand: "** logging logs|buckets|sinks delete" }
    description: Deletes logs or stops them from being kept.
    alternative_info: Copy out what is still needed first.
    examples:
      stop: ["gcloud logging logs delete syslog"]
      pass: ["gcloud logging logs list"]
  - id: gcp:delete_deployment
    severity: High
    match: { program: gcloud, subcommand: "** deployment-manager|infra-manager deployments delete" }
    description: Deletes a deployment and every resource that it created.
    alternative_info: List what would go first, and name only what should.
    examples:
      stop: ["gcloud deployment-manager deployments delete shop"]
      pass: ["gcloud deployment-manager deployments describe shop"]
