summary: Code that reaches a shell unread, such as a script piped from the network
checks:
  - id: shell:input_limit
    severity: High
    match: { program: <limit>, when: namesLimit }
    description: Part of the command was not read, so what it would do is unknown.
    alternative_info: Split it into smaller commands.
    examples:
      stop: ["echo {a..z}{a..z}{a..z}"]
      pass: ["touch log{1..100000}.txt"]
