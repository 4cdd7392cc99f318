apiVersion: batch/v1
kind: Job
metadata:
  name: prepare-tables
  namespace: yatzy
spec:
  # A Job cannot be changed. Once it is gone, the next upgrade creates it with the new image.
  ttlSecondsAfterFinished: 600
  template:
    spec:
      restartPolicy: OnFailure
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: prepare
          image: yatzy
          command: [sh, -c, yatzy prepare maxi-no-saving && yatzy prepare maxi]
          env:
            - name: YATZY_CACHE
              value: /var/cache/yatzy
          resources:
            requests: {cpu: "1", memory: 1536Mi}
            limits: {memory: 3Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - {name: cache, mountPath: /var/cache/yatzy}
      volumes:
        - name: cache
          persistentVolumeClaim: {claimName: solved-tables}
