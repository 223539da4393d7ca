{{- if eq .Values.tls.source "cert-manager" }}
{{- range $service := include "coverline.services" . | fromYaml }}
{{- $it := dict "root" $ "service" $service }}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  {{- include "coverline.metadata" $it | nindent 2 }}
spec:
  secretName: {{ .fullname }}-tls
  issuerRef:
    {{- toYaml $.Values.tls.issuerRef | nindent 4 }}
  commonName: {{ .name }}
  duration: 8760h
  privateKey: {algorithm: ECDSA, size: 256, rotationPolicy: Always}
  {{- if .grpc }}
  usages: [digital signature, client auth, server auth]
  dnsNames:
    - {{ include "coverline.host" (dict "root" $ "name" .name) }}
    - localhost
  {{- else }}
  usages: [digital signature, client auth]
  {{- end }}
{{- end }}
{{- end }}
