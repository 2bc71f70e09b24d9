summary: Heroku apps, add-ons and data
programs:
  heroku: { values: [-a, --app, -r, --remote, --confirm, -t, --team], help: [-h, help] }
checks: []
