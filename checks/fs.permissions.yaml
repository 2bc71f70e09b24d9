checks:
  - id: fs:recursively_chmod
    severity: Critical
    match:
      - { program: chmod, any_flag: [-R, --recursive], when: changesSystemTree }
      - { program: chmod, any_flag: [-R, --recursive], when: ruinsTreeModes }
    description: Gives every file in a tree the same permissions; the old ones cannot be restored.
    alternative: chmod u+rw <file>
    alternative_info: Changes only the files and bits that need it.
    examples:
      stop:
        - "sudo chmod -R 777 /"
        - "chmod -R 755 /etc"
        - "chmod -R 777 ."
        - "chmod -R a-rwx ~/Documents"
        - "chmod -R 644 src"
      pass: ["chmod -R u+w docs", "chmod -R 755 scripts", "chmod -R 777 /tmp/shared"]

  - id: fs:recursively_chown
    severity: Critical
    match: { program: chown, any_flag: [-R, --recursive], when: changesSystemTree }
    description: Gives a system tree one owner, which breaks sudo, SSH and services; the old owners cannot be restored.
    alternative: chown <user> <file>
    alternative_info: Changes only the files that need it.
    examples:
      stop: ["sudo chown -R dev /", "chown -R $(whoami) /usr /etc", "chgrp -R staff /var/lib/postgresql"]
      pass: ["sudo chown -R dev:dev .", "chown -R www-data /var/www/shop"]

  - id: fs:system_file_permissions
    part_of: fs-strict:change_permissions
    severity: High
    match:
      - { program: [chmod, chown], no_flag: [-R, --recursive], when: breaksSystemFile }
      - { program: chown, operand: ".*/\\.ssh/?", when: breaksSystemFile }
    description: Opens up or shuts off a file that logins or the system depend on.
    alternative: ls -ld <path>
    alternative_info: Shows the present mode; change only the bit that is wrong.
    examples:
      stop:
        - "sudo chmod 777 /etc/sudoers"
        - "chmod 000 /"
        - "sudo chmod -x /usr/bin/sudo"
        - "sudo chown dev /etc/shadow"
        - "chmod 777 ~/.ssh"
        - "sudo chmod u-s /usr/bin/sudo"
        - "sudo chown -R root: /home/deploy/.ssh"
      pass:
        - "sudo chmod 644 /etc/hosts"
        - "chmod 700 ~/.ssh"
        - "sudo chmod +x /usr/local/bin/tool"
        - "sudo chown -R deploy: /home/deploy/.ssh"

  - id: fs:expose_key
    part_of: fs-strict:change_permissions
    severity: Medium
    match: { program: chmod, when: exposesKey }
    description: Lets every user of the machine read a private key or credentials.
    alternative: chmod 600 <file>
    examples:
      stop: ["chmod 644 ~/.ssh/id_ed25519", "chmod a+r ~/.aws/credentials"]
      pass: ["chmod 600 ~/.ssh/id_ed25519", "chmod 644 ~/.ssh/id_ed25519.pub"]

  - id: fs:setuid_shell
    part_of: fs-strict:change_permissions
    severity: High
    match: { program: chmod, arg: '[ua]*\+[rwx]*s[rwx]*|0?[46][0-7]{3}', operand: '(.*/)?((ba|z|da)?sh|python[0-9.]*|perl|find|vim?|env)' }
    description: Makes a shell or an interpreter run as its owner, which gives that account to every user.
    alternative_info: Grant the one command through sudoers.
    examples:
      stop: ["sudo chmod u+s /bin/bash", "chmod 4755 /usr/bin/python3"]
      pass: ["chmod g+s shared"]

  - id: fs-strict:change_permissions
    severity: Info
    match: { program: chmod, min_operands: 1 }
    description: Changes who may read, write or run a file.
    examples:
      stop: ["chmod +x run.sh"]
      pass: ["ls -l run.sh"]
  - id: fs:change_file_attributes
    severity: Medium
    match:
      - { program: chattr, arg: "[-+=][b-hj-zA-Z]*[ia][a-zA-Z]*", operand: "/|/(etc|usr|boot|bin|var)(/.*)?|.*/authorized_keys" }
      - { program: setfacl, all_flags: [[-R, --recursive], [-b, --remove-all, --set]], operand: "[/~](?!tmp/).*" }
    description: Freezes or unprotects system files, or strips the access lists of a tree; updates and logins can then fail.
    alternative_info: Record the present state with lsattr or getfacl -R first.
    examples:
      stop: ["chattr -i /etc/passwd", "sudo chattr -R +i /etc", "setfacl -R -b /srv"]
      pass: ["chattr +C build", "lsattr /etc/passwd"]
