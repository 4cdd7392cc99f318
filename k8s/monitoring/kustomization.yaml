# The rules and the dashboard as ConfigMaps. Grafana's sidecar finds the dashboard by its label.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: yatzy
generatorOptions:
  disableNameSuffixHash: true
configMapGenerator:
  - name: alerts
    files:
      - alerts.yaml
  - name: dashboard
    files:
      - yatzy.json=dashboard.json
    options:
      labels:
        grafana_dashboard: "1"
