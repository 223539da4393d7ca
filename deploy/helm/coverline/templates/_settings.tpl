{{/* The variables that the chart works out for a service. */}}
{{- define "coverline.settings" -}}
{{- $root := .root }}{{ $values := .root.Values }}{{ $service := .service }}
{{- $mounted := include "coverline.mounted" . | fromYaml -}}
COVERLINE_SERVICE: {{ $service.name }}
COVERLINE_ENVIRONMENT: {{ $values.environment }}
COVERLINE_HOST: {{ $values.listenAddress | quote }}
COVERLINE_PORT: {{ $service.port }}
COVERLINE_DRAIN_SECONDS: {{ $values.rollout.drainSeconds }}
{{- if $mounted.tls }}
COVERLINE_TLS_DIR: /etc/coverline/tls
{{- else }}
COVERLINE_TLS_BY_MESH: true
{{- end }}
{{- if $mounted.markets }}
COVERLINE_MARKETS_DIR: /etc/coverline/markets
{{- end }}
{{- if $mounted.outside }}
SSL_CERT_FILE: /etc/coverline/outside/ca.crt
{{- end }}
{{- range $service.calls }}
COVERLINE_{{ upper . }}_ADDRESS: dns:///{{ include "coverline.host" (dict "root" $root "name" .) }}:50051
{{- end }}
{{- if $service.grpc }}
COVERLINE_PROBE_PORT: 50052
COVERLINE_DATABASE_URL: {{ include "coverline.databaseUrl" (dict "root" $root "user" (printf "%s_%s" $values.database.name $service.name)) | quote }}
COVERLINE_DATABASE_POOL_SIZE: {{ $service.poolSize }}
{{- else }}
COVERLINE_TRUSTED_PROXIES: {{ join "," $values.ingress.trustedProxies | quote }}
{{- end }}
{{- if eq $service.name "identity" }}
COVERLINE_SMS_STATUS_URL: {{ printf "%s/api/webhooks/sms" (trimSuffix "/" $values.publicUrl) | quote }}
{{- end }}
{{- if eq $service.name "orchestrator" }}
COVERLINE_PUBLIC_URL: {{ trimSuffix "/" $values.publicUrl | quote }}
COVERLINE_WEBHOOK_ORIGINS: {{ join "," $values.webhooks.origins | quote }}
{{- end }}
{{- end }}

{{/* A container's `envFrom` and `env`. The list of `env` can be added to. */}}
{{- define "coverline.environment" -}}
{{- $values := .root.Values }}{{ $service := .service }}
{{- $settings := include "coverline.settings" . | fromYaml }}
{{- range keys $service.env }}
  {{- if hasKey $settings . }}
    {{- fail (printf "%s: the chart sets %s from its own values, so it cannot be in env." $service.name .) }}
  {{- end }}
{{- end -}}
envFrom:
  {{- range compact (append $service.secrets $values.telemetry.secret) }}
  - secretRef: {name: {{ . | quote }}}
  {{- end }}
env:
  # For other variables to use, as in OTEL_RESOURCE_ATTRIBUTES: k8s.pod.name=$(POD_NAME).
  - name: POD_NAME
    valueFrom: {fieldRef: {fieldPath: metadata.name}}
  - name: NODE_IP
    valueFrom: {fieldRef: {fieldPath: status.hostIP}}
  {{- if $service.grpc }}
  - name: PGPASSWORD
    valueFrom:
      secretKeyRef:
        name: {{ include "coverline.migrateSecret" .root | quote }}
        key: COVERLINE_{{ upper $service.name }}_DATABASE_PASSWORD
  {{- end }}
  {{- range $name, $value := mergeOverwrite $settings $values.telemetry.env $service.env }}
  - name: {{ $name | quote }}
    {{- /* As text, a large number would have an exponent. */}}
    value: {{ ternary $value (toJson $value) (kindIs "string" $value) | quote }}
  {{- end }}
{{- end }}
