# Maxi Yatzy's exact tables: built once by a Job, on a volume that every analysis pod maps into
# memory. The storage class must offer ReadWriteMany, unless the cluster has a single node.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - volume.yaml
  - prepare.yaml
patches:
  - target: {kind: Deployment, name: analysis}
    patch: |
      - op: replace
        path: /spec/template/spec/volumes/0
        value: {name: cache, persistentVolumeClaim: {claimName: solved-tables}}
      # Mapped pages count towards the limit, though the kernel may drop them.
      - op: replace
        path: /spec/template/spec/containers/0/resources/limits/memory
        value: 3Gi
