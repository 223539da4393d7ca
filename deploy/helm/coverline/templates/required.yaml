{{- /* Names every missing value at once. In the schema, these would fail a bare `helm lint`. */}}
{{- $values := .Values }}
{{- $required := dict
  "image.repository" $values.image.repository
  "publicUrl" $values.publicUrl
  "database.host" $values.database.host
  "migrate.adminEmail" $values.migrate.adminEmail
}}
{{- if hasPrefix "verify" $values.database.sslMode }}
  {{- $_ := set $required "database.authorityConfigMap" $values.database.authorityConfigMap }}
{{- end }}
{{- if $values.ingress.enabled }}
  {{- $_ := set $required "ingress.trustedProxies" $values.ingress.trustedProxies }}
{{- end }}
{{- /* In a network policy, an empty list of peers would mean everyone. */}}
{{- if $values.networkPolicy.enabled }}
  {{- $_ := set $required "networkPolicy.ingressController" $values.networkPolicy.ingressController }}
  {{- $_ = set $required "networkPolicy.database" $values.networkPolicy.database }}
  {{- range keys $values.telemetry.env }}
    {{- if hasSuffix "_ENDPOINT" . }}
      {{- $_ = set $required "telemetry.collector" $values.telemetry.collector }}
    {{- end }}
  {{- end }}
{{- end }}
{{- $services := include "coverline.services" . | fromYaml }}
{{- range $name, $settings := dict "identity" (list "PARTNER_URL" "DOCUMENTS_URL" "SMS_ACCOUNT" "SMS_FROM") "application" (list "CONTRACT_URL") }}
  {{- range $settings }}
    {{- $variable := printf "COVERLINE_%s" . }}
    {{- $_ := set $required (printf "services.%s.env.%s" $name $variable) (get (get $services $name).env $variable) }}
  {{- end }}
{{- end }}
{{- $missing := list }}
{{- range $name, $value := $required }}
  {{- if not $value }}{{ $missing = append $missing $name }}{{ end }}
{{- end }}
{{- if $missing }}
  {{- fail (printf "These values must be set: %s." (join ", " $missing)) }}
{{- end }}
