{{/* The parts that servers, the migration and `helm test` share. */}}

{{- define "coverline.releaseSelector" -}}
app.kubernetes.io/name: coverline
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{/* A service's replicas and its test pod, which must reach all that they do. */}}
{{- define "coverline.selector" -}}
{{ include "coverline.releaseSelector" .root }}
app.kubernetes.io/component: {{ .service.name }}
{{- end }}

{{/* Its replicas alone. */}}
{{- define "coverline.serverSelector" -}}
{{ include "coverline.selector" . }}
coverline/runs: serve
{{- end }}

{{- define "coverline.versionLabels" -}}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version | replace "+" "_" }}
{{- end }}

{{- define "coverline.releaseLabels" -}}
{{ include "coverline.releaseSelector" . }}
{{ include "coverline.versionLabels" . }}
{{- end }}

{{- define "coverline.metadata" -}}
name: {{ .service.fullname }}{{ .suffix }}
namespace: {{ .root.Release.Namespace | quote }}
labels:
  {{- include "coverline.selector" . | nindent 2 }}
  {{- include "coverline.versionLabels" .root | nindent 2 }}
{{- end }}

{{/* With the next, it meets the restricted Pod Security level. */}}
{{- define "coverline.pod" -}}
serviceAccountName: {{ .service.fullname }}
automountServiceAccountToken: false
# With a release named coverline, the links would be taken for settings.
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: 10001
  runAsGroup: 10001
  fsGroup: 10001
  seccompProfile: {type: RuntimeDefault}
{{- with .root.Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ . | quote }}
  {{- end }}
{{- end }}
{{- range $key, $value := pick .service "nodeSelector" "tolerations" "affinity" "priorityClassName" }}
{{- if $value }}
{{ toYaml (dict $key $value) }}
{{- end }}
{{- end }}
volumes:
  - name: tmp
    emptyDir: {sizeLimit: 256Mi}
  {{- range $name, $source := include "coverline.mounted" . | fromYaml }}
  - name: {{ $name }}
    {{- toYaml $source | nindent 4 }}
  {{- end }}
{{- end }}

{{- define "coverline.container" -}}
{{- $image := .root.Values.image -}}
name: {{ .service.name }}
{{- if $image.digest }}
image: {{ printf "%s@%s" $image.repository $image.digest | quote }}
{{- else }}
image: {{ printf "%s:%s" $image.repository ($image.tag | default .root.Chart.AppVersion) | quote }}
{{- end }}
imagePullPolicy: {{ $image.pullPolicy }}
terminationMessagePolicy: FallbackToLogsOnError
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
resources:
  {{- toYaml .service.resources | nindent 2 }}
volumeMounts:
  - {name: tmp, mountPath: /tmp}
  {{- range $name, $_ := include "coverline.mounted" . | fromYaml }}
  - {name: {{ $name }}, mountPath: /etc/coverline/{{ $name }}, readOnly: true}
  {{- end }}
{{- end }}

{{/* The volumes under /etc/coverline, by name. */}}
{{- define "coverline.mounted" -}}
{{- $values := .root.Values }}
{{- if and (ne .service.name "migrate") (ne $values.tls.source "mesh") }}
tls:
  secret: {secretName: {{ .service.fullname }}-tls, defaultMode: 0440}
{{- end }}
{{- with $values.marketsConfigMap }}
markets:
  configMap: {name: {{ . | quote }}}
{{- end }}
{{- if and (ne .service.name "gateway") $values.database.authorityConfigMap }}
database:
  configMap: {name: {{ $values.database.authorityConfigMap | quote }}}
{{- end }}
{{- if and (has .service.name (list "orchestrator" "identity" "application")) $values.tls.outsideAuthoritiesConfigMap }}
outside:
  configMap: {name: {{ $values.tls.outsideAuthoritiesConfigMap | quote }}}
{{- end }}
{{- end }}
