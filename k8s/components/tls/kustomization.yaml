# Mutual TLS to NATS, between its servers, and to the analysis service. It needs the Secret
# internal-tls, with ca.crt, tls.crt and tls.key: see docs/kubernetes.md.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
configMapGenerator:
  - name: settings
    behavior: merge
    envs:
      - settings.env
  - name: nats
    behavior: merge
    files:
      - nats-tls.conf
patches:
  - target: {kind: Deployment, name: gateway|worker}
    patch: |
      - {op: add, path: /spec/template/spec/volumes, value: []}
      - {op: add, path: /spec/template/spec/containers/0/volumeMounts, value: []}
  - target: {kind: Deployment|StatefulSet}
    patch: |
      - op: add
        path: /spec/template/spec/volumes/-
        value: {name: tls, secret: {secretName: internal-tls}}
      - op: add
        path: /spec/template/spec/containers/0/volumeMounts/-
        value: {name: tls, mountPath: /etc/tls, readOnly: true}
