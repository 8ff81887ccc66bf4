apiVersion: v1
kind: Service
metadata:
  name: parlor
  labels:
    app.kubernetes.io/name: parlor
spec:
  selector:
    app.kubernetes.io/name: parlor
  ports:
    - name: http
      port: 80
      targetPort: http
