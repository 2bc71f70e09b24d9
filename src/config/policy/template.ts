export const POLICY_TEMPLATE = `# Rules for everyone who works in this folder, people and agents alike.
# They add to each person's settings, which cannot weaken them.
version: 1

# Always refused.
# deny:
#   - git:force_push

# Always asked about, even by someone who ignores the check.
# required:
#   - git:reset

# The easiest challenge that a check may get.
# overrides:
#   - id: git-strict:rebase
#     challenge: Yes
#     on_branches: [main, "release/*"]

# Your own checks. "shellfirm policy test" runs their examples.
# checks:
#   - id: team:wipe_staging
#     severity: High
#     match: { program: make, operand: wipe-staging }
#     description: Empties the shared staging database.
#     alternative: make wipe-local
#     examples:
#       stop: [make wipe-staging]
#       pass: [make wipe-local]

# context:
#   protected_branches: [trunk]
`;
