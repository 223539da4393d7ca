{{- /* `helm test`: each pod has the settings, Secrets and network policy of its service. */}}
{{- range $service := include "coverline.services" . | fromYaml }}
{{- $it := dict "root" $ "service" $service }}
---
apiVersion: v1
kind: Pod
metadata:
  {{- include "coverline.metadata" (merge (dict "suffix" "-doctor") $it) | nindent 2 }}
    {{- with .podLabels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
  annotations:
    {{- with .podAnnotations }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
    helm.sh/hook: test
    helm.sh/hook-delete-policy: before-hook-creation
spec:
  restartPolicy: Never
  {{- include "coverline.pod" $it | nindent 2 }}
  containers:
    - {{ include "coverline.container" $it | indent 6 | trim }}
      args: [doctor]
      {{- include "coverline.environment" $it | nindent 6 }}
        - name: COVERLINE_CONNECTION_BUDGET
          value: {{ include "coverline.connectionBudget" $ | quote }}
{{- end }}
