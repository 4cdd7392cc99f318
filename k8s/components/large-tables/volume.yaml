apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: solved-tables
  namespace: yatzy
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 8Gi}
