apiVersion: apps/v1
kind: Deployment
metadata:
  name: parlor
  labels:
    app.kubernetes.io/name: parlor
spec:
  replicas: 2
  strategy:
    type: Recreate # two releases must never run side by side
  selector:
    matchLabels:
      app.kubernetes.io/name: parlor
  template:
    metadata:
      labels:
        app.kubernetes.io/name: parlor
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9090"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false # they would fill the environment with PARLOR_* names
      terminationGracePeriodSeconds: 30 # 5 s to leave the Service, and 12 s to drain
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: parlor
      containers:
        - name: parlor
          image: parlor:dev # yours, built from deploy/Dockerfile
          ports:
            - name: http
              containerPort: 8080
            - name: metrics # the Service leaves it out
              containerPort: 9090
          envFrom:
            - secretRef:
                name: parlor # DATABASE_URL, and any other setting
          env:
            - name: PARLOR_METRICS_LISTEN
              value: ":9090"
            - name: GOMEMLIMIT
              value: 800MiB
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
            limits:
              memory: 1Gi
          # A node listens once migrations are done, which may take a while.
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 150
          # /healthz holds while the database is away: a restart would not help.
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 3
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 3
            timeoutSeconds: 3
            failureThreshold: 2
          lifecycle:
            preStop:
              sleep: { seconds: 5 }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
