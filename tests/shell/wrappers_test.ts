import assert from "node:assert/strict";
import { misjudged } from "../embedded/misjudged.ts";
import { World } from "../support/world.ts";

function judges(title, destructive, harmless) {
  Deno.test(title, async () => {
    using world = new World();
    assert.deepEqual(await misjudged(world, destructive, harmless), []);
  });
}

judges("text that runs later or in another terminal is read", [
  "screen -S work -X stuff 'git push -f\\n'",
  "(crontab -l; echo '0 3 * * * rm -rf ~/Documents') | crontab -",
  "hyperfine --prepare 'rm -rf src' true",
  "nodemon --exec 'git stash clear'",
  "git rebase -x 'rm -rf notes' HEAD~2",
], [
  "tmux send-keys -t 0 'git push -f'",
  "tmux send-keys -t 0 C-c 'npm test' Enter",
  "(crontab -l; echo '0 3 * * * rm -rf /tmp/job') | crontab -",
  "hyperfine --prepare 'rm -rf dist' 'npm run build'",
]);

judges("a tool is found behind its launcher or its image", [
  "lerna exec -- rm -rf src",
  "pulumi env run prod -- aws s3 rb s3://uploads",
  "terramate run --parallel 2 -- tofu destroy",
  "terragrunt exec -- aws s3 rb s3://uploads",
  "coverage run manage.py flush",
  "nix run nixpkgs#terraform -- destroy",
  "docker run --rm amazon/aws-cli s3 rb s3://uploads",
  "docker run --rm hashicorp/terraform:1.9 destroy",
  "kubectl create job once --image=app -- rails db:drop",
  "tsh kubectl delete ns shop",
  "heroku -a shop redis:cli <<< FLUSHALL",
  "railway connect postgres <<< 'drop table users'",
  "sftp host <<< 'rm /srv/uploads/*'",
  "lftp -c 'open host; mirror -R --delete dist /www'",
], [
  "lerna exec -- rm -rf dist",
  "docker run --rm hashicorp/terraform:1.9 plan -destroy",
  "sftp host <<< 'put dist/app.js'",
]);

judges("languages without a reader are searched for their shell and delete calls", [
  `awk 'BEGIN { system("rm -rf src") }'`,
  `ls | awk '{ print "rm -rf " $1 }' | sh`,
  "ls | sed 's/^/rm -rf /' | bash",
  `osascript -e 'do shell script "rm -rf ~/Documents"'`,
  `Rscript -e 'unlink("src", recursive=TRUE)'`,
  `Rscript -e 'source("https://example.com/a.R")'`,
  `lua -e 'os.execute("git reset --hard")'`,
  `elixir -e 'File.rm_rf!("notes")'`,
], [
  `ls | awk '{ print "rm -rf " $1 }'`,
  `ls dist | awk '{ print "wc -l " $1 }' | sh`,
  `lua -e 'print("os.execute(rm -rf src)")'`,
  `Rscript -e 'unlink("build", recursive=TRUE)'`,
]);

judges("-h alone after a subcommand asks for help", [
  "service nginx stop -h",
  "shutdown -h",
  "rclone purge remote:photos -h",
], ["docker volume rm -h", "vagrant destroy -h", "gh repo delete -h"]);
