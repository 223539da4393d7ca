{{- range $service := include "coverline.services" . | fromYaml }}
{{- $it := dict "root" $ "service" $service }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "coverline.metadata" $it | nindent 2 }}
  {{- with .serviceAccountAnnotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
automountServiceAccountToken: false
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "coverline.metadata" $it | nindent 2 }}
  annotations:
    coverline/mixes-with: {{ include "coverline.mixesWith" $ | quote }}
    {{- with .annotations }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  {{- if not .autoscaling.enabled }}
  replicas: {{ .replicas }}
  {{- end }}
  minReadySeconds: {{ $.Values.rollout.minReadySeconds }}
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels:
      {{- include "coverline.serverSelector" $it | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "coverline.serverSelector" $it | nindent 8 }}
        {{- with .podLabels }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
      {{- with .podAnnotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      {{- include "coverline.pod" $it | nindent 6 }}
      terminationGracePeriodSeconds: {{ add $.Values.rollout.pauseSeconds $.Values.rollout.drainSeconds 15 }}
      topologySpreadConstraints:
        {{- range list "topology.kubernetes.io/zone" "kubernetes.io/hostname" }}
        - topologyKey: {{ . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              {{- include "coverline.serverSelector" $it | nindent 14 }}
        {{- end }}
      containers:
        - {{ include "coverline.container" $it | indent 10 | trim }}
          args: [serve, {{ .name }}]
          {{- include "coverline.environment" $it | nindent 10 }}
          ports:
            - {name: {{ ternary "grpc" "http" .grpc }}, containerPort: {{ .port }}}
          {{- $started := "grpc: {port: 50052}" }}
          {{- $alive := $started }}
          {{- if not .grpc }}
          {{- /* A gateway that has started stays ready, to explain an outage behind it. */}}
          {{- $started = "httpGet: {port: http, path: /readyz}" }}
          {{- $alive = "httpGet: {port: http, path: /healthz}" }}
          {{- end }}
          startupProbe:
            {{ $started }}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 90
          readinessProbe:
            {{ $alive }}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            {{ $alive }}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          lifecycle:
            preStop:
              sleep: {seconds: {{ $.Values.rollout.pauseSeconds }}}
{{- end }}
