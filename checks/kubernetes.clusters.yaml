checks:
  - id: kubernetes:eksctl_delete_cluster
    severity: Critical
    match: { program: eksctl, subcommand: delete cluster }
    description: Deletes an EKS cluster with its nodes and network.
    alternative_info: Take a backup and confirm that it restores first.
    examples:
      stop: ["eksctl delete cluster --name prod"]
      pass: ["eksctl get cluster"]
  - id: kubernetes:eksctl_remove_nodes
    severity: High
    match:
      - { program: eksctl, subcommand: delete|drain nodegroup|ng|fargateprofile, no_flag: [-f, --config-file] }
      - { program: eksctl, subcommand: delete|drain nodegroup|ng|fargateprofile, any_flag: --approve }
      - { program: eksctl, subcommand: scale nodegroup|ng, option: { -N|--nodes: "0" } }
      - { program: kops, subcommand: delete instancegroup|ig|instance, any_flag: [-y, --yes] }
    description: Removes the nodes that a cluster's pods run on.
    alternative_info: Move the traffic elsewhere first, or agree on a maintenance window.
    examples:
      stop: ["eksctl delete nodegroup --cluster prod --name a"]
      pass: ["eksctl scale nodegroup --nodes 3", "eksctl delete nodegroup -f cluster.yaml"]
  - id: kubernetes:delete_cluster
    severity: Critical
    match:
      - { program: kops, subcommand: delete cluster, any_flag: [-y, --yes] }
      - { program: openshift-install, subcommand: destroy }
      - { program: rosa, subcommand: delete cluster }
      - { program: rke, subcommand: remove }
      - { program: [k0sctl, kubeone], subcommand: reset }
      - { program: rancher, subcommand: clusters|cluster delete|rm }
      - { program: clusterctl, subcommand: delete }
      - { program: tanzu, subcommand: cluster delete }
      - { program: [sky, ray], subcommand: down }
    description: Destroys a cluster and the machines or state behind it.
    alternative_info: Take a backup and confirm that it restores first.
    examples:
      stop: ["kops delete cluster prod --yes", "rke remove --force"]
      pass: ["kops delete cluster prod"]
  - id: kubernetes:delete_local_cluster
    severity: Medium
    match:
      - { program: [kind, minikube, crc, ctlptl, vcluster], subcommand: delete }
      - { program: k3d, subcommand: cluster delete|rm }
      - { program: talosctl, subcommand: cluster destroy }
    description: Deletes a local cluster with its volumes and images.
    alternative_info: Stop it instead, if you will need its contents again.
    examples:
      stop: ["kind delete cluster", "minikube delete --all --purge"]
      pass: ["kind get clusters"]
  - id: kubernetes:reset_node
    severity: Critical
    match:
      - { program: [kubeadm, microk8s, k0s, talosctl], subcommand: reset }
      - { program: [k3s-uninstall.sh, k3s-agent-uninstall.sh, rke2-uninstall.sh] }
      - { program: [k3s, rke2], subcommand: server, any_flag: --cluster-reset }
      - { program: talosctl, subcommand: wipe }
    description: Wipes a node's cluster state, including etcd's data on a control plane.
    alternative_info: Save an etcd snapshot and drain the node first.
    examples:
      stop: ["kubeadm reset -f", "/usr/local/bin/k3s-uninstall.sh"]
      pass: ["kubeadm upgrade plan"]
  - id: kubernetes:stop_node
    severity: High
    match:
      - { program: talosctl, subcommand: shutdown|reboot }
      - { program: [k3s-killall.sh, rke2-killall.sh] }
      - { program: microk8s, subcommand: leave|remove-node }
    description: Stops a node and every pod on it.
    alternative_info: Move the traffic elsewhere first, or agree on a maintenance window.
    examples:
      stop: ["talosctl shutdown -n 10.0.0.2"]
      pass: ["talosctl health"]
  - id: kubernetes:etcd_delete_range
    severity: Critical
    match: { program: etcdctl, subcommand: del|rm, any_flag: [--prefix, --from-key, --recursive, -r] }
    description: Deletes a whole range of keys, which under Kubernetes is the cluster's state.
    alternative: etcdctl snapshot save <file>
    alternative_info: Keeps a copy of the store.
    examples:
      stop: ["etcdctl del /registry --prefix"]
      pass: ["etcdctl get /app --prefix --keys-only"]
  - id: kubernetes:etcd_remove_member
    severity: High
    match:
      - { program: etcdctl, subcommand: member remove }
      - { program: talosctl, subcommand: etcd remove-member|leave }
    description: Removes an etcd member, which can cost the cluster its quorum.
    alternative_info: Check the health of the other members first.
    examples:
      stop: ["etcdctl member remove 8e9e05c5"]
      pass: ["etcdctl member list"]
  - id: kubernetes:etcd_restore
    severity: High
    match: { program: [etcdctl, etcdutl], subcommand: snapshot restore }
    description: Rebuilds the store from an older snapshot.
    alternative_info: Save a snapshot of the present state first.
    examples:
      stop: ["etcdctl snapshot restore old.db"]
      pass: ["etcdctl snapshot save new.db"]
  - id: kubernetes:delete_cluster_resource
    severity: Medium
    fallback: true
    match:
      - program: [eksctl, rosa, etcdctl, argocd, velero, talosctl, k3s, rancher, calicoctl, virtctl]
        subcommand: "** delete|del|destroy"
        no_subcommand: [restore|context|token, delete restore|nodegroup|ng]
        when: verbIsCommand
      - { program: etcdctl, subcommand: auth disable, when: verbIsCommand }
    description: Deletes a resource or key that a cluster relies on.
    alternative_info: Confirm the name and the account, and that nothing still depends on it.
    examples:
      stop: ["eksctl delete addon --name vpc-cni", "etcdctl del /app/config", "etcdctl del token"]
      pass: ["eksctl get addon --name vpc-cni"]
  - id: kubernetes:plugin_destroy
    severity: High
    match:
      - program: kubectl
        subcommand: [cnpg destroy, minio|directpv|rook-ceph|pgo|rabbitmq delete|uninstall|destroy-cluster]
    description: Has an operator's plugin destroy a database or storage cluster with its volumes.
    alternative_info: Take a backup and confirm that it restores first.
    examples:
      stop: ["kubectl cnpg destroy pg 1"]
      pass: ["kubectl cnpg status pg"]
