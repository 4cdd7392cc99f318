apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: backups
  namespace: yatzy
spec:
  accessModes: [ReadWriteOnce]
  resources:
    # For one backup more than KEEP.
    requests: {storage: 20Gi}
