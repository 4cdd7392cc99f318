# Nothing gets in or out but name lookups and what the policies below allow. Other namespaces are
# let in by a label: yatzy/ingress, yatzy/monitoring or yatzy/analysis-client.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: only-dns
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
  egress:
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gateway
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: gateway}
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {yatzy/ingress: "true"}
      ports: [{port: 8000}]
    - from:
        - namespaceSelector:
            matchLabels: {yatzy/monitoring: "true"}
      ports: [{port: 9000}]
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: nats}
      ports: [{port: 4222}]
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: analysis}
      ports: [{port: 50051}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: worker
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: worker}
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {yatzy/monitoring: "true"}
      ports: [{port: 9000}]
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: nats}
      ports: [{port: 4222}]
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: analysis}
      ports: [{port: 50051}]
    # Push services. A policy cannot name hosts, so this is HTTPS to any public address.
    - to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
        - ipBlock: {cidr: "2000::/3"}
      ports: [{port: 443}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: analysis
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: analysis}
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: gateway}
        - podSelector:
            matchLabels: {app.kubernetes.io/name: worker}
        - namespaceSelector:
            matchLabels: {yatzy/analysis-client: "true"}
      ports: [{port: 50051}]
    - from:
        - namespaceSelector:
            matchLabels: {yatzy/monitoring: "true"}
      ports: [{port: 9000}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: nats
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: nats}
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: gateway}
        - podSelector:
            matchLabels: {app.kubernetes.io/name: worker}
      ports: [{port: 4222}]
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: nats}
      ports: [{port: 6222}]
    - from:
        - namespaceSelector:
            matchLabels: {yatzy/monitoring: "true"}
      ports: [{port: 8222}]
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: nats}
      ports: [{port: 6222}]
