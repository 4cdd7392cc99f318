apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
spec:
  # The autoscaler sets the number of replicas.
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels:
      app.kubernetes.io/name: gateway
  template:
    metadata:
      labels:
        app.kubernetes.io/name: gateway
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9000"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: gateway
      containers:
        - name: gateway
          image: yatzy
          command: [yatzy, gateway]
          envFrom:
            - configMapRef:
                name: settings
          env:
            - name: YATZY_HOST
              value: 0.0.0.0
            - name: YATZY_PORT
              value: "8000"
            - name: YATZY_ADMIN_HOST
              value: 0.0.0.0
            - name: YATZY_GATEWAY_ADMIN_PORT
              value: "9000"
            - name: YATZY_PUBLIC_METRICS
              value: "off"
            - name: YATZY_NATS_PASSWORD
              valueFrom:
                secretKeyRef: {name: nats-passwords, key: client}
          ports:
            - {name: http, containerPort: 8000}
            - {name: admin, containerPort: 9000}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          # Plain /readyz fails on a full disk, which would take every pod out of service at once.
          readinessProbe:
            httpGet: {path: "/readyz?for=reading", port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          lifecycle:
            # The proxy needs a moment to stop sending new connections here.
            preStop:
              sleep: {seconds: 5}
          resources:
            requests: {cpu: 500m, memory: 512Mi}
            limits: {memory: 1536Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
---
apiVersion: v1
kind: Service
metadata:
  name: gateway
spec:
  selector:
    app.kubernetes.io/name: gateway
  ports:
    - {name: http, port: 80, targetPort: http, appProtocol: kubernetes.io/ws}
