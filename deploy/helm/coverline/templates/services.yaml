{{- range $service := include "coverline.services" . | fromYaml }}
{{- $it := dict "root" $ "service" $service }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "coverline.metadata" $it | nindent 2 }}
spec:
  selector:
    {{- include "coverline.serverSelector" $it | nindent 4 }}
  {{- if .grpc }}
  # Headless: behind one address, all of a client's calls would go to a single replica.
  clusterIP: None
  ports:
    - {name: grpc, port: {{ .port }}, targetPort: grpc, appProtocol: {{ ternary "grpc" "tls" (eq $.Values.tls.source "mesh") }}}
  {{- else }}
  ports:
    - {name: http, port: 80, targetPort: http, appProtocol: http}
  {{- end }}
{{- end }}
