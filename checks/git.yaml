summary: Uncommitted work, history and remotes
programs:
  git:
    values: [-C, -c, --git-dir, --work-tree, --namespace, --config-env]
    switches: [-p, -P, --paginate, --no-pager, --bare, --no-optional-locks, --literal-pathspecs, --force, --delete]
    abbreviates: true
    help: [-h]
    commands:
      push: { values: [-o, --push-option, --repo], dry_run: [-n] }
checks:
  - id: git:reset
    severity: High
    match: { program: git, subcommand: reset, any_flag: --hard }
    description: Throws away uncommitted changes, and any commits after the one named.
    alternative: git stash
    alternative_info: Sets the changes aside where they can be brought back.
    examples:
      stop: ["git reset --hard", "git -C . --no-pager reset HEAD~1 --hard"]
      pass: ["git reset --soft HEAD~1", "git reset --help"]
  - id: git:force_push
    severity: High
    match: { program: git, subcommand: push, any_flag: [-f, --force] }
    description: Replaces commits on the remote, including other people's.
    alternative: git push --force-with-lease
    alternative_info: Refuses if the remote has commits that you have not fetched.
    examples:
      stop: ["git push -f", "git -C app push origin main --force"]
      pass: ["git push --force-with-lease", "git commit -m 'never git push -f'"]
