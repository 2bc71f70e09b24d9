summary: Kubernetes, Helm, GitOps and cluster tools
programs:
  kubectl:
    aliases: [k, oc, kubecolor, microk8s.kubectl]
    values: [-n, --namespace, --context, --cluster, --kubeconfig, --user, --as, -s, --server, --token, -o, --output, -l, --selector, --field-selector, -f, --filename, -k, --kustomize, -c, --container, -p, --patch, --type, --replicas, --grace-period, --timeout, --request-timeout, -v]
    switches: [-A, --all, --all-namespaces, --force, --now, --wait, --ignore-not-found, --overwrite, --prune, --insecure-skip-tls-verify]
    dry_run: [--local]
    help: [-h]
    commands:
      logs: { switches: [-f, -p] }
  helm:
    aliases: [helm3]
    values: [-n, --namespace, --kube-context, --kubeconfig, -f, --values, --set, --version, --timeout]
    switches: [--debug, --force, --install, --wait]
    help: [-h]
  etcdctl: { values: [--endpoints, --cacert, --cert, --key, --user, -w, --write-out], switches: [--prefix, --from-key], help: [-h] }
  talosctl: { values: [-n, --nodes, -e, --endpoints, --talosconfig, --context], help: [-h] }
  helmfile: { values: [-e, --environment, -f, --file, -l, --selector, -n, --namespace], help: [-h] }
  flux: { values: [-n, --namespace, --context], help: [-h, help] }
  argocd: { help: [-h, help] }
  velero: { values: [-n, --namespace], help: [-h, help] }
  eksctl: { help: [-h, help] }
  minikube: { values: [-p, --profile], help: [-h] }
checks: []
