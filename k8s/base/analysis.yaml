apiVersion: apps/v1
kind: Deployment
metadata:
  name: analysis
spec:
  # The autoscaler sets the number of replicas.
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  # Clients find the pods through DNS, whose answers can be 30 s old. An old pod goes only when
  # every answer has the new one.
  minReadySeconds: 35
  selector:
    matchLabels:
      app.kubernetes.io/name: analysis
  template:
    metadata:
      labels:
        app.kubernetes.io/name: analysis
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9000"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 60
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
              app.kubernetes.io/name: analysis
      containers:
        - name: analysis
          image: yatzy
          command: [yatzy, analysis]
          envFrom:
            - configMapRef:
                name: settings
          env:
            - name: YATZY_ANALYSIS_LISTEN
              value: 0.0.0.0:50051
            - name: YATZY_ADMIN_HOST
              value: 0.0.0.0
            - name: YATZY_ADMIN_PORT
              value: "9000"
            - name: YATZY_CACHE
              value: /var/cache/yatzy
          ports:
            - {name: grpc, containerPort: 50051}
            - {name: admin, containerPort: 9000}
          startupProbe:
            httpGet: {path: /healthz, port: admin}
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: admin}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: admin}
            periodSeconds: 5
            timeoutSeconds: 3
          lifecycle:
            # It goes on answering until no DNS answer has it.
            preStop:
              sleep: {seconds: 35}
          resources:
            requests: {cpu: 500m, memory: 512Mi}
            limits: {memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - {name: cache, mountPath: /var/cache/yatzy}
      volumes:
        - name: cache
          emptyDir: {sizeLimit: 3Gi}
---
# Headless: the name resolves to every ready pod, and clients take turns among them. Behind one
# virtual address, each client's single HTTP/2 connection would stay with one pod.
apiVersion: v1
kind: Service
metadata:
  name: analysis
spec:
  clusterIP: None
  selector:
    app.kubernetes.io/name: analysis
  ports:
    - {name: grpc, port: 50051, targetPort: grpc}
