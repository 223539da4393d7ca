{{/* What the chart knows of Coverline itself. */}}

{{/* Who calls whom. The addresses and the network policies both come from this. */}}
{{- define "coverline.calls" -}}
gateway: [orchestrator, identity, catalog, application]
orchestrator: [identity, catalog, application]
identity: []
catalog: [identity]
application: [identity]
{{- end }}

{{/*
Every service by name: its values over the defaults, and what follows from them.
The other templates take (dict "root" $ "service" $service) with one of these.
*/}}
{{- define "coverline.services" -}}
{{- $all := dict }}
{{- range $name, $calls := include "coverline.calls" . | fromYaml }}
  {{- $service := mergeOverwrite (deepCopy $.Values.defaults) (deepCopy (get $.Values.services $name | default dict)) }}
  {{- $grpc := ne $name "gateway" }}
  {{- $fullname := printf "%s-%s" $.Release.Name $name }}
  {{- $most := ternary $service.autoscaling.maxReplicas $service.replicas $service.autoscaling.enabled }}
  {{- if lt (int $most) (int $service.replicas) }}
    {{- fail (printf "%s: autoscaling.maxReplicas is less than replicas." $name) }}
  {{- end }}
  {{- $_ := set $all $name (mergeOverwrite $service (dict
    "name" $name
    "fullname" $fullname
    "calls" $calls
    "grpc" $grpc
    "port" (ternary 50051 8080 $grpc)
    "mostReplicas" $most
    "secrets" ($service.secrets | default (list $fullname))
  )) }}
{{- end }}
{{- toYaml $all }}
{{- end }}

{{/* The most connections that one replica of a service holds. */}}
{{- define "coverline.connectionsOfReplica" -}}
{{- if eq .name "orchestrator" }}
  {{- /* Three more are for checkpoints, one listens for changes, and another for jobs. */}}
  {{- add .poolSize 5 }}
{{- else }}
  {{- ternary .poolSize 0 .grpc }}
{{- end }}
{{- end }}

{{/*
The most that the release holds: in a rollout at full scale, each service has one pod starting and
one draining as well. Five more are for the migration and for commands such as `doctor`.
*/}}
{{- define "coverline.connectionBudget" -}}
{{- $budget := 5 }}
{{- range include "coverline.services" . | fromYaml }}
  {{- $budget = add $budget (mul (add .mostReplicas 2) (include "coverline.connectionsOfReplica" .)) }}
{{- end }}
{{- if gt $budget (int64 .Values.database.connectionLimit) }}
  {{- fail (printf "These values can need %d database connections, and database.connectionLimit is %v. Raise it if PostgreSQL has the room, or lower maxReplicas or poolSize." $budget .Values.database.connectionLimit) }}
{{- end }}
{{- $budget }}
{{- end }}

{{- define "coverline.host" -}}
{{ .root.Release.Name }}-{{ .name }}.{{ .root.Release.Namespace }}.svc.{{ .root.Values.clusterDomain }}
{{- end }}

{{/* It has no password, which comes from PGPASSWORD and so needs no escaping. */}}
{{- define "coverline.databaseUrl" -}}
{{- $database := .root.Values.database }}
{{- $host := $database.host }}
{{- if contains ":" $host }}{{ $host = printf "[%s]" $host }}{{ end -}}
postgresql://{{ urlquery .user }}@{{ $host }}:{{ $database.port }}/{{ $database.name }}?sslmode={{ $database.sslMode }}
{{- if $database.authorityConfigMap }}&sslrootcert=/etc/coverline/database/ca.crt{{ end }}
{{- end }}

{{- define "coverline.migrateSecret" -}}
{{ .Values.migrate.secret | default (printf "%s-migrate" .Release.Name) }}
{{- end }}
