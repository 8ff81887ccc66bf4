apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: parlor
  labels:
    app.kubernetes.io/name: parlor
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: parlor
