# A policy for a team whose agents share one graphics card. Save it as .shellfirm.yaml.
# run_blender.sh stands for the team's script that takes a lock and then starts Blender.
version: 1
checks:
  - id: studio:delete_lock
    severity: High
    match:
      # The lock files of package managers are another matter.
      deletes: [locks/, "*.lock", "!Cargo.lock", "!poetry.lock", "!uv.lock", "!yarn.lock"]
      not_via: run_blender.sh
    description: A lock says that Blender is in use; without it another agent starts a second one.
    alternative_info: Leave the lock alone. The lock script clears those whose owner has gone.
    examples:
      stop: [rm -f locks/blender.lock, { powershell: 'Remove-Item locks\blender.lock' }]
      pass: [ls locks && rm notes.txt, "echo '{\"command\": \"rm -f locks/blender.lock\"}'"]

  - id: studio:blender_timeout
    severity: High
    match: { program: &blender [blender, blender-*, run_blender.sh], via: [timeout, gtimeout] }
    description: When the time is up Blender is killed, and its lock stays behind.
    alternative_info: Start a long render in the background.
    examples:
      stop: [timeout 600 bash run_blender.sh -b scene.blend, timeout 5m blender scene.blend]
      pass: [grep timeout run_blender.sh]

  - id: studio:factory_startup
    severity: High
    match:
      program: *blender
      any_flag: --factory-startup
      arg: "(?i).*(addon|install|userpref|preferences).*"
    description: It would change add-ons or preferences starting from factory settings, not the team's.
    alternative_info: Copy the preferences file somewhere safe, then run without that option.
    examples:
      stop: [bash run_blender.sh -b --factory-startup --python install_addon.py]
      pass: [bash run_blender.sh -b --factory-startup scene.blend]

  - id: studio:blender_without_lock
    severity: High
    match:
      - program: [blender, blender-*]
        any_flag: &headless [-b, --background, -P, --python, --python-expr, --python-text, -c, --command]
        not_via: run_blender.sh
      - program: [flatpak, snap]
        subcommand: run blender|org.blender.Blender
        any_flag: *headless
        not_via: run_blender.sh
    description: Headless Blender started directly takes no lock, so nothing limits how many run at once.
    alternative: bash run_blender.sh -b scene.blend
    examples:
      stop: [blender -b scene.blend -P build.py, "blender -b x # run_blender.sh"]
      pass: [bash run_blender.sh -b scene.blend -P build.py, blender --version]

  - id: studio:secret_files
    severity: High
    match: { reads: [api.txt, .env, .env.*, "!.env.example"] }
    description: The keys in this file would end up in the conversation, or in a second file.
    alternative_info: Let the program load its keys when it runs.
    examples:
      stop: [cat .env.local, cp api.txt /tmp, grep KEY .env, { read: 'C:\work\project\api.txt' }]
      pass: [cat .env.example, cp .env.example .env, { read: 'C:\work\project\.env.example' }]
