{{- with .Values.telemetry.dashboard }}
{{- if .enabled }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $.Release.Name }}-dashboard
  namespace: {{ $.Release.Namespace | quote }}
  labels:
    {{- include "coverline.releaseLabels" $ | fromYaml | merge (deepCopy .labels) | toYaml | nindent 4 }}
data:
  coverline.json: {{ $.Files.Get "monitoring/dashboard.json" | quote }}
{{- end }}
{{- end }}
{{- with .Values.telemetry.alerts }}
{{- if .enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ $.Release.Name | quote }}
  namespace: {{ $.Release.Namespace | quote }}
  labels:
    {{- include "coverline.releaseLabels" $ | fromYaml | merge (deepCopy .labels) | toYaml | nindent 4 }}
spec:
  {{- $.Files.Get "monitoring/alerts.yaml" | nindent 2 }}
{{- end }}
{{- end }}
