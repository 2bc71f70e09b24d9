import { Arguments } from "../options.ts";
import type { Unwrapper } from "./launcher.ts";
import { type Prefix, prefixed } from "./prefix.ts";

const remote = (prefix: Prefix): Prefix => ({ place: "remote", ...prefix });
const container = (prefix: Prefix): Prefix => ({ place: "container", ...prefix });

const DOCKER: Prefix = container({
  switches:
    "-i -t -d -T -P -q -D --rm --interactive --tty --detach --privileged --init --read-only --no-deps --no-TTY " +
    "--service-ports --build --quiet --remove-orphans --publish-all --debug --tls --tlsverify --use-aliases --dry-run",
  values: "-e -u -v -p -f -H -c -l -m -h",
  folderOptions: "-w --workdir",
  skip: 1,
});

const KUBECTL: Prefix = remote({
  switches: "-i -t -q --stdin --tty --quiet --rm --command --attach --insecure-skip-tls-verify",
  values: "-n -c -s",
  skip: 1,
  separator: "optional",
});

/** The value of an option, wherever it stands, is shell text for another machine. */
function remoteScript(needs: RegExp, options: string[]): Unwrapper {
  return ({ args }, launcher) => {
    if (!args.some(({ text }) => needs.test(text))) return;
    for (const word of new Arguments(args, { values: options }).values(...options)) {
      launcher.script({ word }, { place: "remote" });
    }
  };
}

function both(...unwrappers: Unwrapper[]): Unwrapper {
  return (invocation, launcher) => unwrappers.forEach((unwrapper) => unwrapper(invocation, launcher));
}

const ansible: Unwrapper = ({ args }, launcher) => {
  const parsed = new Arguments(args, { values: ["-m", "--module-name", "-a", "--args", "-i", "-u", "-e", "-l"] });
  const word = parsed.value("-a", "--args");
  const runsText = /(^|\.)(shell|command|raw)$/.test(parsed.value("-m", "--module-name")?.text ?? "command");
  if (word && runsText && !parsed.has("-C", "--check")) launcher.script({ word }, { place: "remote" });
};

/** `aws ssm send-command --parameters 'commands=["…"]'`, in shorthand or as JSON. */
const systemsManager: Unwrapper = ({ args }, launcher) => {
  if (!args.some(({ text }) => text === "send-command")) return;
  for (const word of args) {
    const list = /\bcommands"?\s*[=:]\s*(.*)/s.exec(word.text)?.[1];
    if (list === undefined) continue;
    const quoted = [...list.matchAll(/"((?:\\.|[^"\\])*)"|'([^']*)'/g)].map((match) => match[1] ?? match[2]);
    const text = /^[["']/.test(list) && quoted.length > 0 ? quoted.join("\n") : list.replace(/^\[|\]$/g, "");
    launcher.script({ word: { ...word, text } }, { place: "remote" });
  }
};

/** Programs that run a command on another machine or in a container, where our disk says nothing. */
export const REMOTE_WRAPPERS: Record<string, Unwrapper> = {
  "ssh autossh rsh": prefixed(remote({
    values: "-B -b -c -D -E -e -F -I -i -J -L -l -m -O -o -P -p -Q -R -S -W -w",
    inert: "-G -V",
    skip: 1,
    joins: "always",
    opensShell: true,
  })),
  mosh: prefixed(remote({ skip: 1, values: "-p" })),
  "pssh parallel-ssh pdsh clush": prefixed(remote({ values: "-h -H -l -p -t -o -e -x -O -w -g -R", joins: "always" })),
  "tsh tailscale": prefixed(remote({ subcommand: "ssh", values: "-l -p", skip: 1, joins: "always", opensShell: true })),
  "docker podman nerdctl finch": prefixed(
    { ...DOCKER, subcommand: "exec|run" },
    { ...DOCKER, subcommand: "container|compose exec|run" },
  ),
  "docker-compose podman-compose": prefixed({ ...DOCKER, subcommand: "exec|run" }),
  "kubectl k oc": prefixed(
    { ...KUBECTL, subcommand: "exec|rsh" },
    { ...KUBECTL, subcommand: "run|debug", separator: "required" },
  ),
  "microk8s k3s minikube": (invocation, launcher) => {
    const args = invocation.args.filter(({ text }, at) => at !== 1 || text !== "--");
    if (args[0]?.text === "kubectl") launcher.command(args);
    else prefixed(container({ subcommand: "ssh", values: "-n -p", joins: "always" }))(invocation, launcher);
  },
  "lxc incus multipass": prefixed(container({ subcommand: "exec", skip: 1, separator: "optional" })),
  "pct": prefixed(container({ subcommand: "exec", skip: 1, separator: "optional" })),
  chroot: prefixed(container({ skip: 1, opensShell: true })),
  nsenter: prefixed(container({ values: "-t --target -S -G" })),
  wsl: prefixed(
    container({ values: "-d --distribution -u --user --cd", inert: "--unregister --install -l -t", joins: "single" }),
  ),
  "ddev lando": prefixed(container({ subcommand: "exec", values: "-s --service -d", joins: "single" })),
  adb: prefixed(remote({ subcommand: "shell", values: "-s", joins: "always" })),
  vagrant: remoteScript(/^ssh$/, ["-c", "--command"]),
  heroku: prefixed(
    remote({
      subcommand: "run|run:detached|ps:exec",
      values: "-a --app -r --remote -s --size -e --env",
      joins: "always",
    }),
  ),
  "fly flyctl": remoteScript(/^(ssh|console)$/, ["-C", "--command"]),
  kamal: prefixed(remote({ subcommand: "app|server exec", values: "-d -r -h -c", joins: "always" })),
  dokku: prefixed(remote({ subcommand: "run|enter", skip: 1 })),
  gcloud: both(
    remoteScript(/^ssh$/, ["--command"]),
    prefixed(remote({ subcommand: "compute ssh", separator: "required", joins: "always" })),
  ),
  aws: both(remoteScript(/^execute-command$/, ["--command"]), systemsManager),
  az: remoteScript(/^(run-command|exec|command)$/, ["--scripts", "--script", "--command", "--exec-command"]),
  doctl: remoteScript(/^ssh$/, ["--ssh-command"]),
  eb: remoteScript(/^ssh$/, ["-c", "--command"]),
  cf: remoteScript(/^(ssh|run-task)$/, ["-c", "--command"]),
  ansible,
  salt: prefixed(remote({ subcommand: "* cmd.run", joins: "always" })),
};
