{{- /*
Stops the services before the migration, if their release cannot serve beside this one.

Helm deletes whatever has a hook's name before it makes the hook. So a Deployment of no pods takes
each old one's place, with no job that needs rights in the cluster. `coverline migrate` waits for the
old pods to end, and the upgrade then makes the Deployments afresh.
*/}}
{{- /* The earliest release whose pods can serve beside this one's. */}}
{{- define "coverline.mixesWith" }}0.2.0{{ end }}
{{- range $service := include "coverline.services" . | fromYaml }}
{{- $it := dict "root" $ "service" $service }}
{{- $running := lookup "apps/v1" "Deployment" $.Release.Namespace .fullname }}
{{- $mixesWith := dig "metadata" "annotations" "coverline/mixes-with" "" $running }}
{{- if and $running (ne $mixesWith (include "coverline.mixesWith" $)) }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "coverline.metadata" $it | nindent 2 }}
  annotations:
    helm.sh/hook: pre-upgrade
    helm.sh/hook-weight: "-1"
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  replicas: 0
  selector:
    matchLabels:
      {{- include "coverline.serverSelector" $it | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "coverline.serverSelector" $it | nindent 8 }}
    spec:
      {{- include "coverline.pod" $it | nindent 6 }}
      containers:
        - {{ include "coverline.container" $it | indent 10 | trim }}
{{- end }}
{{- end }}
