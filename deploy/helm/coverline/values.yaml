# docs/guides/deploy.md goes from nothing to a running install, and ci/test-values.yaml is a
# whole example. No secret goes in here: the chart only names Secrets that already exist.

image:
  # Required. Where you pushed the image of deploy/Dockerfile.
  repository: ""
  # The chart's appVersion if empty. A digest wins over a tag.
  tag: ""
  digest: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

# Production refuses development keys, the sandbox, and addresses without TLS.
environment: production
# Required. Where customers and staff reach Coverline, such as https://insure.example.com.
publicUrl: ""
clusterDomain: cluster.local
# "::" in an IPv6 cluster.
listenAddress: 0.0.0.0
# A ConfigMap of market files, such as GB.yaml, for every pod. See docs/markets.md.
marketsConfigMap: ""

database:
  # Required.
  host: ""
  port: 5432
  # Each service signs in as the role NAME_SERVICE, which the migration makes.
  name: coverline
  sslMode: verify-full
  # A ConfigMap whose ca.crt signed the server's certificate. Required by the verify-* modes.
  authorityConfigMap: ""
  # The connections that Coverline may hold. The chart refuses values that could need more.
  connectionLimit: 200
  # The role that migrates. It needs CREATEROLE, and CREATE on the database.
  owner:
    user: coverline
    # RELEASE-database if empty.
    secret: ""
    passwordKey: password

migrate:
  # Required. The first admin, whose password is in the Secret.
  adminEmail: ""
  # From migrate.env. RELEASE-migrate if empty. A service is given only its own password from it.
  secret: ""
  deadlineSeconds: 600
  resources:
    requests: {cpu: 250m, memory: 256Mi}
    limits: {memory: 512Mi}

tls:
  # secrets: each service mounts the Secret RELEASE-SERVICE-tls, with tls.crt, tls.key and ca.crt.
  # cert-manager: the same Secrets, which the chart asks `issuerRef` for.
  # mesh: plain gRPC, because a service mesh encrypts it.
  source: secrets
  issuerRef: {}
  # A ConfigMap whose ca.crt replaces the public authorities for outside systems and models.
  outsideAuthoritiesConfigMap: ""

# What each of `services` has unless it says otherwise. Maps are merged, and lists replaced.
defaults:
  # Variables, from docs/settings.md.
  env: {}
  # Secrets whose keys become variables. RELEASE-SERVICE, from SERVICE.env, if empty.
  secrets: []
  # With autoscaling, the fewest.
  replicas: 2
  autoscaling:
    enabled: true
    maxReplicas: 3
    cpuPercent: 70
  poolSize: 5
  # A replica is one event loop, and cannot use much more than one core.
  resources:
    requests: {cpu: 500m, memory: 256Mi}
    limits: {memory: 512Mi}
  # TCP ports that it may reach at public addresses, and NetworkPolicy rules for anything else.
  internetPorts: []
  egress: []
  annotations: {}
  podAnnotations: {}
  podLabels: {}
  serviceAccountAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}
  priorityClassName: ""

services:
  gateway:
    resources:
      # Room for the request bodies and streams that it admits before it sheds load.
      limits: {memory: 2Gi}
  orchestrator:
    autoscaling: {maxReplicas: 6}
    resources:
      requests: {cpu: "1", memory: 512Mi}
      # Two workbooks of leads can be unpacked at once, each in a process that may take 2 GB
      # before it is refused. Under a lower limit, a large one kills the replica instead.
      limits: {memory: 5Gi}
    # Model providers.
    internetPorts: [443]
  identity:
    # Required: COVERLINE_PARTNER_URL, _DOCUMENTS_URL, _SMS_ACCOUNT and _SMS_FROM.
    env: {}
    internetPorts: [443]
  catalog: {}
  application:
    # Required: COVERLINE_CONTRACT_URL. COVERLINE_CARRIERS and COVERLINE_LOOKUP_SOURCES hold tokens,
    # so they go in the Secret. A system at a private address also needs a rule under `egress`.
    env: {}
    # Outside systems, mail, and the mailbox for replies.
    internetPorts: [443, 587, 993]

webhooks:
  # Where tenants may have webhooks sent, such as https://crm.example.com. None if empty.
  origins: []
  # NetworkPolicy peers for those of them that are not at public addresses.
  privateReceivers: []

rollout:
  # How long a new pod is ready before an old one stops. Cluster DNS keeps an answer for up to
  # 30 seconds, and clients must be able to find the new pod by then.
  minReadySeconds: 30
  # Between a pod's removal and its SIGTERM, while the ingress learns of it.
  pauseSeconds: 5
  # Then for the calls, turns and jobs that it has accepted.
  drainSeconds: 20

ingress:
  enabled: true
  # Further tenants' host names. That of publicUrl is always served.
  hosts: []
  # Required: the networks that the controller calls from. Without them, every customer would have
  # the controller's address and share one rate limit.
  trustedProxies: []
  # The HTTPS listeners of Gateway API gateways, such as {name: public, namespace: edge,
  # sectionName: https}. With any, the chart makes an HTTPRoute, and no Ingress.
  gateways: []
  # The rest is for an Ingress only.
  className: ""
  # A certificate for all the hosts. The controller's own if empty.
  tlsSecret: ""
  # For ingress-nginx, which is retired. Other controllers ignore them.
  annotations:
    # Event streams stay open, and each event must be passed on at once.
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "3600"
    # The gateway has a limit of its own for each route, and explains it.
    nginx.ingress.kubernetes.io/proxy-body-size: "0"
    nginx.ingress.kubernetes.io/proxy-request-buffering: "off"
    # A link's path holds its token.
    nginx.ingress.kubernetes.io/enable-access-log: "false"

# Each list holds NetworkPolicy peers: namespaceSelector, podSelector or ipBlock.
networkPolicy:
  enabled: true
  # Required. Who may call the gateway.
  ingressController: []
  # Required. Where PostgreSQL, and any PgBouncer, is.
  database: []
  # Internal systems that may call the gRPC APIs.
  apiClients: []
  dns:
    - namespaceSelector:
        matchLabels: {kubernetes.io/metadata.name: kube-system}
      podSelector:
        matchLabels: {k8s-app: kube-dns}

telemetry:
  # The standard variables, such as OTEL_EXPORTER_OTLP_ENDPOINT, for every service.
  env: {}
  # A Secret with more of them, such as OTEL_EXPORTER_OTLP_HEADERS.
  secret: ""
  # Where the collector is, as NetworkPolicy peers, and its ports.
  collector: []
  ports: [4317, 4318]
  # A ConfigMap for Grafana's sidecar.
  dashboard:
    enabled: false
    labels: {grafana_dashboard: "1"}
  # A PrometheusRule, for the Prometheus operator.
  alerts:
    enabled: false
    labels: {}
