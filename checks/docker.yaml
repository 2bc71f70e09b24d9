summary: Docker, Podman, Compose, Swarm and other container engines
programs:
  docker:
    aliases: [podman, nerdctl, finch, podman-remote]
    values: [-H, --host, -c, --context, --config, --log-level, --connection, --url, --namespace, --filter, --format]
    switches: [-D, --debug, --tls, --tlsverify, --remote, --force, --all, --volumes]
    commands:
      compose: { values: [-f, --file, -p, --project-name, --profile, --env-file, --project-directory, --rmi] }
      compose rm: { switches: [-f] }
      run|create: { values: [-v, --volume, --mount, -e, --env, -p, --name, -w, -u], switches: [--privileged, --rm] }
      login: { values: [-u, --username, -p, --password] }
  docker-compose:
    aliases: [podman-compose]
    values: [-f, --file, -p, --project-name, --profile, --env-file, --project-directory, --rmi]
    help: [-h]
    commands:
      rm: { switches: [-f] }
checks: []
