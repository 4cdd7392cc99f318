# A backup every night, of which the last few are kept. docs/kubernetes.md says how to restore one.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - volume.yaml
  - cron-job.yaml
  - network-policies.yaml
configMapGenerator:
  - name: backup
    namespace: yatzy
    files:
      - back-up.sh
