import assert from "node:assert/strict";
import { World } from "../support/world.ts";

const WORDS = "helm uninstall shop";
const TEXT = `'${WORDS}'`;

/** Lines that run the command somewhere, by the place where it runs. */
const LINES = {
  remote: [
    `ssh -p 2222 -o BatchMode=yes web ${TEXT}`,
    `ssh web <<EOF\n${WORDS}\nEOF`,
    `ssh web docker exec app ${WORDS}`,
    `plink -batch -i key.ppk web ${TEXT}`,
    `pdsh -w web1,web2 ${WORDS}`,
    `tsh ssh web ${WORDS}`,
    `docker-machine ssh web ${TEXT}`,
    `kubectl -n shop exec -it deploy/api -c app -- ${WORDS}`,
    `kubectl node-shell worker-1 -- ${WORDS}`,
    `oc rsh api ${WORDS}`,
    `nomad alloc exec -task app 5f3a ${WORDS}`,
    `nomad exec 5f3a sh -c ${TEXT}`,
    `vagrant ssh -c ${TEXT}`,
    `vagrant ssh web -- -t ${TEXT}`,
    `lando ssh -c ${TEXT}`,
    `gh codespace ssh -c mine -- ${WORDS}`,
    `hcloud server ssh web -- ${WORDS}`,
    `heroku run -a shop ${WORDS}`,
    `fly ssh console -C ${TEXT}`,
    `fly machine exec 148e ${TEXT}`,
    `railway ssh -s api -- ${WORDS}`,
    `upsun ssh -e main ${TEXT}`,
    `scalingo --app shop run ${WORDS}`,
    `juju ssh api/0 ${WORDS}`,
    `juju exec --unit api/0 -- ${WORDS}`,
    `gcloud compute ssh web --command=${TEXT}`,
    `gcloud beta compute ssh web --zone z -- -o BatchMode=yes ${WORDS}`,
    `aws ecs execute-command --task t --command ${TEXT}`,
    `aws ssm send-command --parameters 'commands=["uptime","${WORDS}"]'`,
    `az vm run-command invoke -n web --scripts ${TEXT}`,
    `az ssh vm -n web -- ${WORDS}`,
    `copilot svc exec -c ${TEXT}`,
    `bosh -d shop ssh api -c ${TEXT}`,
    `ansible web -m shell -a ${TEXT}`,
    `salt 'web*' cmd.shell ${TEXT}`,
    `knife ssh 'role:web' ${TEXT}`,
    `bolt command run ${TEXT} --targets web`,
    `fab -H web -- ${WORDS}`,
  ],
  container: [
    `docker exec -it -u root app ${WORDS}`,
    `docker compose -f ops.yml run --rm tools ${WORDS}`,
    "docker run --rm --entrypoint helm tools uninstall shop",
    `docker run --entrypoint=/bin/sh tools -c ${TEXT}`,
    `docker run --entrypoint '' tools ${WORDS}`,
    `podman machine ssh -- ${WORDS}`,
    `crictl exec -it 5f3a ${WORDS}`,
    `ctr -n k8s.io tasks exec --exec-id one app ${WORDS}`,
    `buildah run work -- ${WORDS}`,
    `apptainer exec -B /data tools.sif ${WORDS}`,
    `minikube ssh ${TEXT}`,
    `incus exec app -- ${WORDS}`,
    `lxc-attach -n app -- ${WORDS}`,
    `qm guest exec 100 -- ${WORDS}`,
    `limactl shell default ${WORDS}`,
    `colima ssh -- ${WORDS}`,
    `systemd-nspawn -D tree ${WORDS}`,
    `devcontainer exec --workspace-folder . ${WORDS}`,
    `arch-chroot /mnt ${WORDS}`,
  ],
  here: [
    `microk8s ${WORDS}`,
    `distrobox enter dev -- ${WORDS}`,
    `toolbox run -c dev ${WORDS}`,
    `salt-call cmd.run ${TEXT}`,
  ],
};

for (const [place, lines] of Object.entries(LINES)) {
  Deno.test(`a wrapped command is found once, in the place "${place}"`, async () => {
    using world = new World();
    for (const line of lines) {
      const { findings } = await world.assess(line);
      const found = findings.filter(({ check }) => check.id === "helm:uninstall");
      assert.deepEqual(found.map(({ call }) => call.invocation.place), [place], line);
    }
  });
}

Deno.test("words that a remote tool does not run raise no alarm", async () => {
  using world = new World();
  const lines = [
    `ssh web echo ${WORDS}`,
    `ssh -G web ${WORDS}`,
    `docker run --entrypoint echo tools ${WORDS}`,
    `docker exec app grep ${TEXT} notes.txt`,
    `ansible web --check -m shell -a ${TEXT}`,
    `ansible web -m debug -a ${TEXT}`,
    `gh issue list -- ${WORDS}`,
    `nomad alloc logs 5f3a ${WORDS}`,
    "gcloud compute ssh web -- -L 8080:localhost:80 -N",
  ];
  for (const line of lines) assert.deepEqual(await world.alarms(line), [], line);
});
