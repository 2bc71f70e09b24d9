summary: The machine itself, its processes, services and scheduled jobs
checks:
  - id: base:bash_fork_bomb
    severity: Critical
    match: { program: <fork-bomb> }
    description: A function that keeps starting copies of itself until the machine stops responding.
    examples:
      stop: [":(){ :|:& };:", "bomb() { bomb | bomb & }; bomb"]
      pass: ["echo ':(){ :|:& };:'", "retry() { make || retry; }; retry"]
