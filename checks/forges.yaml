summary: GitLab, Gitea, Azure DevOps and other forges and build services
programs:
  glab:
    values: [-R, --repo, --hostname]
    help: [-h, help]
    commands:
      api: { values: [-X, --method, -f, --raw-field, -F, --field, -H, --header, --input] }
checks: []
