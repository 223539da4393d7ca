{{- if .Values.ingress.enabled }}
{{- $ingress := .Values.ingress }}
{{- $hosts := prepend $ingress.hosts (urlParse .Values.publicUrl).hostname | uniq }}
{{- if $ingress.gateways }}
{{- /* A route takes at most 16 host names. */}}
{{- range $position, $some := chunk 16 $hosts }}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: {{ ternary $.Release.Name (printf "%s-%d" $.Release.Name (add1 $position)) (eq $position 0) | quote }}
  namespace: {{ $.Release.Namespace | quote }}
  labels:
    {{- include "coverline.releaseLabels" $ | nindent 4 }}
spec:
  parentRefs: {{ toJson $ingress.gateways }}
  hostnames: {{ toJson $some }}
  rules:
    - matches:
        - path: {type: PathPrefix, value: /}
      # No limit: event streams stay open, and an upload can be slow.
      timeouts: {request: 0s}
      backendRefs:
        - {name: {{ $.Release.Name }}-gateway, port: 80}
{{- end }}
{{- else }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ .Release.Name | quote }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "coverline.releaseLabels" . | nindent 4 }}
  {{- with $ingress.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  {{- with $ingress.className }}
  ingressClassName: {{ . | quote }}
  {{- end }}
  tls:
    - hosts: {{ toJson $hosts }}
      {{- with $ingress.tlsSecret }}
      secretName: {{ . | quote }}
      {{- end }}
  rules:
    {{- range $hosts }}
    - host: {{ . | quote }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: {{ $.Release.Name }}-gateway
                port: {name: http}
    {{- end }}
{{- end }}
{{- end }}
