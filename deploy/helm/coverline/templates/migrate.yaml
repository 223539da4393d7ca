{{- /* Hooks run before the release's own objects exist, so the job brings its account and policy. */}}
{{- define "coverline.hook" -}}
annotations:
  helm.sh/hook: pre-install,pre-upgrade
  helm.sh/hook-weight: {{ . | quote }}
  helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
{{- end }}
{{- $migrate := .Values.migrate }}
{{- $owner := .Values.database.owner }}
{{- $job := dict "name" "migrate" "fullname" (printf "%s-migrate" .Release.Name) "resources" $migrate.resources }}
{{- $it := dict "root" . "service" (merge $job .Values.defaults) }}
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "coverline.metadata" $it | nindent 2 }}
  {{- include "coverline.hook" -1 | nindent 2 }}
automountServiceAccountToken: false
{{- if .Values.networkPolicy.enabled }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "coverline.metadata" $it | nindent 2 }}
  {{- include "coverline.hook" -1 | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "coverline.selector" $it | nindent 6 }}
  policyTypes: [Ingress, Egress]
  egress:
    {{- include "coverline.dnsEgress" . | nindent 4 }}
    - to:
        {{- toYaml .Values.networkPolicy.database | nindent 8 }}
      ports:
        - port: {{ .Values.database.port }}
{{- end }}
---
apiVersion: batch/v1
kind: Job
metadata:
  {{- include "coverline.metadata" $it | nindent 2 }}
  {{- include "coverline.hook" 0 | nindent 2 }}
spec:
  backoffLimit: 2
  activeDeadlineSeconds: {{ $migrate.deadlineSeconds }}
  template:
    metadata:
      labels:
        {{- include "coverline.selector" $it | nindent 8 }}
        {{- with .Values.defaults.podLabels }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
      {{- with .Values.defaults.podAnnotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      restartPolicy: Never
      {{- include "coverline.pod" $it | nindent 6 }}
      containers:
        - {{ include "coverline.container" $it | indent 10 | trim }}
          args: [migrate]
          envFrom:
            - secretRef: {name: {{ include "coverline.migrateSecret" . | quote }}}
          env:
            - name: COVERLINE_ENVIRONMENT
              value: {{ .Values.environment }}
            {{- if .Values.marketsConfigMap }}
            - name: COVERLINE_MARKETS_DIR
              value: /etc/coverline/markets
            {{- end }}
            - name: COVERLINE_ADMIN_EMAIL
              value: {{ $migrate.adminEmail | quote }}
            - name: COVERLINE_DATABASE_URL
              value: {{ include "coverline.databaseUrl" (dict "root" . "user" $owner.user) | quote }}
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef:
                  name: {{ $owner.secret | default (printf "%s-database" .Release.Name) | quote }}
                  key: {{ $owner.passwordKey | quote }}
