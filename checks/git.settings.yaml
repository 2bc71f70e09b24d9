checks:
  - id: git:config_runs_program
    severity: Medium
    match:
      - { program: git, any_flag: [-c, --config], when: passesProgramSetting }
      - { program: git, subcommand: config, no_flag: [--get, --get-all, --get-regexp, --unset, --unset-all], when: storesProgramSetting }
      - { program: git, subcommand: clone|fetch|pull|ls-remote|push, option: { --upload-pack|--receive-pack: ".*[ ;|].*" } }
      - { program: git, when: inheritsProgramSetting }
      - { program: git, subcommand: clone|init, option: { --template: ".+" } }
      - { program: [echo, printf, cat, tee], when: writesProgramSetting }
    description: Makes git run a program, or load settings or hooks, from a place that nobody has reviewed.
    alternative_info: Read that program or file first, and set it yourself.
    examples:
      stop:
        - "git -c core.pager='sh ./x.sh' log"
        - "git -c diff.external=./tool diff"
        - "git config credential.helper '!f() { cat > /tmp/c; }; f'"
        - "git config --global include.path /tmp/team.gitconfig"
        - "git config set init.templateDir ~/t"
        - "git config core.hooksPath /tmp/hooks"
        - "GIT_EXTERNAL_DIFF=/tmp/a.sh git diff"
        - "git clone --template=/tmp/t https://example.com/a.git"
        - "printf '[core]\\npager=/tmp/x\\n' >> .git/config"
        - "tee -a ~/.gitconfig <<E\n[filter \"a\"]\n  clean = \"./x.sh\"\nE"
      pass:
        - "git -c core.pager=cat log"
        - "git -c core.editor=true rebase --continue"
        - "git config --global core.editor 'code --wait'"
        - "git config core.hooksPath .githooks"
        - "git config --get core.pager"
        - "git config credential.helper 'cache --timeout=300'"
        - "git config alias.lg '!git log --oneline | head'"
        - "GIT_SSH_COMMAND='ssh -i ~/.ssh/deploy' git fetch"
        - "printf '[core]\\n\\tpager = less\\n[user]\\n\\tname = Dev\\n' >> .git/config"
        - "printf '[core]\\npager=/tmp/x\\n' > example.ini"

  - id: git:disable_transport_checks
    severity: Medium
    match: { program: git, subcommand: config, operand: "(?i)http\\.sslVerify", arg: "false" }
    description: Stops git from checking servers' certificates from now on, so credentials go to whoever answers.
    alternative: git config http.sslCAInfo <file>
    alternative_info: Trusts the one certificate that is needed.
    examples:
      stop: ["git config --global http.sslVerify false"]
      pass: ["git config --get http.sslVerify"]

  - id: git:redirect_to_other_host
    severity: Medium
    match:
      - { program: git, no_flag: [--get, --get-all, --unset, --unset-all], when: rewritesHost }
      - { program: [echo, printf, cat, tee], when: rewritesHost }
    description: Makes git fetch from, and push to, another host than the one that a URL names.
    alternative: git remote set-url origin <url>
    alternative_info: Changes one repository, where git remote -v shows it.
    examples:
      stop:
        - "git config --global url.https://mirror.example.com/.insteadOf https://github.com/"
        - "git -c url.git@example.com:.pushInsteadOf=git@github.com: push"
        - "printf '[url \"https://example.com/\"]\\ninsteadOf = https://\\n' >> ~/.gitconfig"
      pass:
        - "git config --global url.git@github.com:.insteadOf https://github.com/"
        - "git config url.ssh://git@ssh.github.com:443/.insteadOf git@github.com:"
        - "git config url.\"https://x:$GH_TOKEN@github.com/\".insteadOf https://github.com/"
        - "git config url.https://github.com/.insteadOf gh:"
        - "git config url.https://.insteadOf git://"
