apiVersion: batch/v1
kind: CronJob
metadata:
  # The alert YatzyBackupOverdue knows this name, and how often it runs.
  name: backup
  namespace: yatzy
spec:
  schedule: 17 3 * * *
  timeZone: Etc/UTC
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 4
      # A run that hangs would keep all later ones from starting.
      activeDeadlineSeconds: 7200
      template:
        metadata:
          labels:
            app.kubernetes.io/name: backup
            app.kubernetes.io/part-of: yatzy
        spec:
          # A pod that failed stays, with its log.
          restartPolicy: Never
          automountServiceAccountToken: false
          enableServiceLinks: false
          securityContext:
            runAsNonRoot: true
            runAsUser: 10001
            runAsGroup: 10001
            fsGroup: 10001
            fsGroupChangePolicy: OnRootMismatch
            seccompProfile:
              type: RuntimeDefault
          containers:
            - name: backup
              image: yatzy
              command: [sh, /etc/backup/back-up.sh, /backups]
              envFrom:
                - configMapRef:
                    name: settings
              env:
                - name: KEEP
                  value: "7"
                - name: YATZY_NATS_PASSWORD
                  valueFrom:
                    secretKeyRef: {name: nats-passwords, key: client}
              resources:
                requests: {cpu: 100m, memory: 128Mi}
                limits: {memory: 512Mi}
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities:
                  drop: [ALL]
              volumeMounts:
                - {name: backups, mountPath: /backups}
                - {name: script, mountPath: /etc/backup, readOnly: true}
                - {name: tls, mountPath: /etc/tls, readOnly: true}
          volumes:
            - name: backups
              persistentVolumeClaim: {claimName: backups}
            - name: script
              configMap: {name: backup}
            # For components/tls. A patch there would miss this pod unless it were listed later.
            - name: tls
              secret: {secretName: internal-tls, optional: true}
