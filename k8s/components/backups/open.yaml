# Not part of the component: a patch that turns a backup Job into one that only waits, so that
# `kubectl exec` can list, copy and restore. docs/kubernetes.md has the commands.

# With its owner, the CronJob would take it for a backup.
- {op: remove, path: /metadata/ownerReferences}
- {op: remove, path: /spec/activeDeadlineSeconds}
- {op: replace, path: /spec/template/spec/containers/0/command, value: [sleep, infinity]}
