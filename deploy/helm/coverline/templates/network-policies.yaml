{{- define "coverline.dnsEgress" -}}
- to:
    {{- toYaml .Values.networkPolicy.dns | nindent 4 }}
  ports:
    - {port: 53, protocol: UDP}
    - {port: 53, protocol: TCP}
{{- end }}

{{- define "coverline.internet" -}}
- ipBlock:
    cidr: 0.0.0.0/0
    except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
- ipBlock: {cidr: "2000::/3"}
{{- end }}

{{- define "coverline.peer" -}}
- podSelector:
    matchLabels:
      {{- include "coverline.selector" . | nindent 6 }}
{{- end }}

{{- if .Values.networkPolicy.enabled }}
{{- $policy := .Values.networkPolicy }}
{{- $services := include "coverline.services" . | fromYaml }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ .Release.Name }}-default-deny
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "coverline.releaseLabels" . | nindent 4 }}
spec:
  podSelector:
    matchLabels:
      {{- include "coverline.releaseSelector" . | nindent 6 }}
  policyTypes: [Ingress, Egress]
{{- range $service := $services }}
{{- $it := dict "root" $ "service" $service }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "coverline.metadata" $it | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "coverline.selector" $it | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports:
        - port: {{ .port }}
      from:
        {{- range $caller := $services }}
        {{- if has $service.name $caller.calls }}
        {{- include "coverline.peer" (dict "root" $ "service" $caller) | nindent 8 }}
        {{- end }}
        {{- end }}
        {{- with ternary $policy.apiClients $policy.ingressController .grpc }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
  egress:
    {{- include "coverline.dnsEgress" $ | nindent 4 }}
    {{- with .calls }}
    - ports:
        - port: 50051
      to:
        {{- range . }}
        {{- include "coverline.peer" (dict "root" $ "service" (get $services .)) | nindent 8 }}
        {{- end }}
    {{- end }}
    {{- if .grpc }}
    - ports:
        - port: {{ $.Values.database.port }}
      to:
        {{- toYaml $policy.database | nindent 8 }}
    {{- end }}
    {{- with $.Values.telemetry.collector }}
    - ports:
        {{- range $.Values.telemetry.ports }}
        - port: {{ . }}
        {{- end }}
      to:
        {{- toYaml . | nindent 8 }}
    {{- end }}
    {{- with .internetPorts }}
    - ports:
        {{- range . }}
        - port: {{ . }}
        {{- end }}
      to:
        {{- include "coverline.internet" $ | nindent 8 }}
    {{- end }}
    {{- if and (eq .name "orchestrator") $.Values.webhooks.origins }}
    - ports:
        {{- range $.Values.webhooks.origins }}
        - port: {{ regexFind ":[0-9]+$" . | trimPrefix ":" | default (ternary 443 80 (hasPrefix "https" .)) }}
        {{- end }}
      to:
        {{- include "coverline.internet" $ | nindent 8 }}
        {{- with $.Values.webhooks.privateReceivers }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
    {{- end }}
    {{- with .egress }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
{{- end }}
{{- end }}
