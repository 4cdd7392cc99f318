apiVersion: apps/v1
kind: Deployment
metadata:
  name: worker
spec:
  # The autoscaler sets the number of replicas.
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels:
      app.kubernetes.io/name: worker
  template:
    metadata:
      labels:
        app.kubernetes.io/name: worker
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
              app.kubernetes.io/name: worker
      containers:
        - name: worker
          image: yatzy
          command: [yatzy, worker]
          envFrom:
            - configMapRef:
                name: settings
          env:
            - name: YATZY_ADMIN_HOST
              value: 0.0.0.0
            - name: YATZY_ADMIN_PORT
              value: "9000"
            - name: YATZY_NATS_PASSWORD
              valueFrom:
                secretKeyRef: {name: nats-passwords, key: client}
            # Without the Secret there are no notifications, and the pages say so.
            - name: YATZY_PUSH_KEY
              valueFrom:
                secretKeyRef: {name: push-key, key: key, optional: true}
          ports:
            - {name: admin, containerPort: 9000}
          startupProbe:
            httpGet: {path: /healthz, port: admin}
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: admin}
            timeoutSeconds: 5
          # Plain /readyz fails on a full disk, though tables can still be read.
          readinessProbe:
            httpGet: {path: "/readyz?for=reading", port: admin}
            periodSeconds: 5
            timeoutSeconds: 3
          resources:
            requests: {cpu: 500m, memory: 192Mi}
            limits: {memory: 512Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
