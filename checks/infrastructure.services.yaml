checks:
  - id: infrastructure:nomad_stop_job
    severity: High
    match:
      - { program: nomad, subcommand: [job stop, stop] }
      - { program: nomad, subcommand: job scale, operand: "0" }
    description: Stops every allocation of a job.
    alternative_info: Move the traffic elsewhere first, or agree on a maintenance window.
    examples:
      stop: ["nomad job stop -purge api"]
      pass: ["nomad job status api"]
  - id: infrastructure:nomad_drain_node
    severity: Medium
    match: { program: nomad, subcommand: node drain, any_flag: -enable }
    description: Moves every allocation off a node.
    alternative_info: Move the traffic elsewhere first, or agree on a maintenance window.
    examples:
      stop: ["nomad node drain -enable n1"]
      pass: ["nomad node drain -disable n1"]
  - id: infrastructure:nomad_delete
    severity: High
    match: { program: nomad, subcommand: [volume|namespace delete|deregister, var purge, acl * delete] }
    description: Deletes a Nomad volume, namespace, variable or token.
    alternative_info: Take a backup and confirm that it restores first.
    examples:
      stop: ["nomad volume delete data"]
      pass: ["nomad volume status data"]
  - id: infrastructure:consul_delete_tree
    severity: High
    match: { program: consul, subcommand: kv delete, any_flag: -recurse }
    description: Deletes every key under a prefix.
    alternative: consul kv export <prefix>
    alternative_info: Prints a copy that can be imported again.
    examples:
      stop: ["consul kv delete -recurse app/"]
      pass: ["consul kv get -recurse app/"]
  - id: infrastructure:consul_delete
    severity: Medium
    fallback: true
    match: { program: consul, subcommand: "** delete|deregister", when: verbIsCommand }
    description: Deletes a key, token or service entry from Consul.
    alternative_info: Confirm the name and the account, and that nothing still depends on it.
    examples:
      stop: ["consul kv delete app/db"]
      pass: ["consul kv get app/db"]
  - id: infrastructure:remove_raft_peer
    severity: High
    match:
      - { program: consul, subcommand: leave|force-leave }
      - { program: [consul, nomad, vault], subcommand: operator raft remove-peer }
      - { program: nomad, subcommand: server force-leave }
    description: Removes a member, which can cost the cluster its quorum.
    alternative_info: Check the health of the other members first.
    examples:
      stop: ["consul leave", "vault operator raft remove-peer n2"]
      pass: ["consul members"]
  - id: infrastructure:restore_cluster_snapshot
    severity: High
    match: { program: [consul, nomad, vault], subcommand: "** snapshot restore" }
    description: Replaces the cluster's whole state with an older snapshot.
    alternative_info: Save a snapshot of the present state first.
    examples:
      stop: ["consul snapshot restore old.snap"]
      pass: ["consul snapshot save new.snap"]
  - id: infrastructure:vault_disable_engine
    severity: Critical
    match:
      - { program: vault, subcommand: secrets disable }
      - { program: vault, subcommand: namespace delete }
    description: Deletes a secrets engine and every secret in it.
    alternative_info: Take a backup and confirm that it restores first.
    examples:
      stop: ["vault secrets disable kv/"]
      pass: ["vault secrets list"]
  - id: infrastructure:vault_disable_auth
    severity: High
    match: { program: vault, subcommand: auth disable }
    description: Removes a login method and revokes every token issued through it.
    alternative_info: Check who and what relies on this access, and that another administrator keeps theirs.
    examples:
      stop: ["vault auth disable kubernetes/"]
      pass: ["vault auth list"]
  - id: infrastructure:vault_disable_audit
    severity: High
    match: { program: vault, subcommand: audit disable }
    description: Stops recording who reads which secret.
    alternative_info: Leave the protection on unless the owner has agreed to lift it.
    examples:
      stop: ["vault audit disable file/"]
      pass: ["vault audit list"]
  - id: infrastructure:vault_destroy_secret
    severity: High
    match: { program: vault, subcommand: [kv destroy, kv metadata delete] }
    description: Erases versions of a secret beyond recovery.
    alternative_info: Keep a copy of the value, and ship code that no longer reads it first.
    examples:
      stop: ["vault kv destroy -versions=1 secret/db"]
      pass: ["vault kv metadata get secret/db"]
  - id: infrastructure:vault_delete
    severity: Medium
    match: { program: vault, subcommand: [delete, kv|policy delete] }
    description: Deletes a secret, role or policy that clients rely on.
    alternative_info: Keep a copy of the value, and ship code that no longer reads it first.
    examples:
      stop: ["vault kv delete secret/db"]
      pass: ["vault kv list secret/"]
  - id: infrastructure:vault_seal
    severity: High
    match: { program: vault, subcommand: operator seal }
    description: Locks Vault until enough key holders unseal it.
    alternative_info: Move the traffic elsewhere first, or agree on a maintenance window.
    examples:
      stop: ["vault operator seal"]
      pass: ["vault status"]
  - id: infrastructure:vault_revoke
    severity: High
    match:
      - { program: vault, subcommand: lease revoke, any_flag: -prefix }
      - { program: vault, subcommand: token revoke, no_flag: -self }
    description: Revokes credentials that running services hold.
    alternative_info: Put a replacement in use first, and remove this one once nothing uses it.
    examples:
      stop: ["vault lease revoke -prefix database/"]
      pass: ["vault token revoke -self"]
  - id: infrastructure:delete_managed_secret
    severity: Medium
    match:
      - { program: [doppler, infisical], subcommand: secrets|projects|configs|environments delete }
      - { program: op, subcommand: item|vault|document|user delete|remove|rm }
      - { program: chamber, subcommand: delete }
      - { program: [bw, bws], subcommand: [delete, secret|project delete] }
      - { program: pulumi, subcommand: env rm }
    description: Deletes a secret, or a whole set of them, from a secrets manager.
    alternative_info: Keep a copy of the value, and ship code that no longer reads it first.
    examples:
      stop: ["doppler secrets delete API_KEY", "op vault delete Production"]
      pass: ["doppler projects"]
